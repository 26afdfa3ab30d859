#pragma once

#include "core/formats/Source.h"

namespace mw {

/// The lines that each character of a text draws.
class Strokes {
public:
    /// The first four are arms from the middle of a character, in the order of Direction.
    enum Kind : std::uint8_t { Up = 1, Right = 2, Down = 4, Left = 8, Underscore = 16, Letter = 32 };

    explicit Strokes(const Source& source);

    unsigned of(char character) const { return m_kinds[static_cast<unsigned char>(character)]; }
    bool isBar(char character) const { return of(character) == (Up | Down); }
    bool isDash(char character) const { return of(character) == (Left | Right); }
    bool isJunction(char character) const
    {
        return (of(character) & 15U) != 0 && !isBar(character) && !isDash(character);
    }
    bool isStroke(char character) const { return (of(character) & ~Letter) != 0; }
    /// Whether it has three letters in a row, as a title does.
    bool isWordy(std::string_view line) const;

private:
    std::array<std::uint8_t, 256> m_kinds{};
};

} // namespace mw
