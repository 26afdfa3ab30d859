#pragma once

#include "core/base/Error.h"
#include "core/level/Level.h"

#include <span>
#include <string_view>

namespace mw {

/// The user's answers to what a file leaves open.
struct ImportOptions {
    std::optional<QPoint> from;
    std::optional<QPoint> to;
    QString wallCharacters;
    std::optional<int> threshold; ///< In a picture, a grey value below this is wall.
};

/// The file could mean several things, and one of the ImportOptions must say which.
class Ambiguity : public Error {
public:
    Ambiguity(const QString& message, QStringList likelyWalls) : Error(message), wallChoices(std::move(likelyWalls)) {}
    Ambiguity(const QString& message, int likelyThreshold) : Error(message), threshold(likelyThreshold) {}

    QStringList wallChoices; ///< Empty for a picture.
    int threshold = 0;
};

struct TextLine {
    int number = 0;
    std::string_view text; ///< Without trailing spaces.
};

/// A file on its way in. Its text has one byte for each character, so that a column is an index.
class Source {
public:
    Source(QByteArray bytes, ImportOptions options);

    const QByteArray& bytes() const { return m_bytes; }
    const ImportOptions& options() const { return m_options; }

    /// Calls `visit(line)` until it returns false.
    template <class Visit>
    void forEachLine(const Visit& visit) const
    {
        decode();
        std::string_view rest(m_text.constData(), m_text.size());
        for (int number = 1; !rest.empty(); ++number) {
            const std::string_view line = rest.substr(0, rest.find(m_lineEnd));
            rest.remove_prefix(std::min(line.size() + 1, rest.size()));
            if (!visit(TextLine{number, line.substr(0, line.find_last_not_of(" \t\r\x1a") + 1)}))
                return;
        }
    }

    /// For formats with a line for each row. Throws where there are more than any maze has.
    const std::vector<TextLine>& lines() const;

    /// The character that a byte of the text stands for.
    QString character(char byte) const;
    bool isChosenWall(char byte) const { return m_options.wallCharacters.contains(character(byte)); }

    void note(const QString& assumption) { m_notes.append(assumption); }
    /// Notes the lines outside the range that hold anything.
    void noteLinesAround(int firstNumber, int lastNumber);
    const QStringList& notes() const { return m_notes; }

private:
    /// When the text is first asked for, which for a picture is never.
    void decode() const;

    QByteArray m_bytes;
    mutable bool m_isDecoded = false;
    mutable QByteArray m_text;
    mutable char m_lineEnd = '\n';
    mutable QList<char32_t> m_wideCharacters;
    ImportOptions m_options;
    QStringList m_notes;
    mutable std::vector<TextLine> m_lines;
};

/// The length of what a spreadsheet may put after a whole number without changing it: `.0`, `E+00`, or both.
std::size_t zeroTail(std::string_view text);
/// Reads the whole numbers of a table's line, whatever parts them. Returns how many, or -1 if it holds anything else.
int readNumbers(std::string_view line, std::span<qint64> numbers);

} // namespace mw
