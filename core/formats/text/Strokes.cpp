#include "core/formats/text/Strokes.h"

namespace mw {

Strokes::Strokes(const Source& source)
{
    // By the arms that they have: the first has only Up, the second only Right, the third both, and so on.
    static const QStringList byArms{"╵╹",     "╶╺",      "└┗╚╰╘╙", "╷╻",     "|│┃║¦", "┌┏╔╭╒╓", "├┣╠╞╟", "╴╸",
                                    "┘┛╝╯╛╜", "-─━═—–=", "┴┻╩╧╨",  "┐┓╗╮╕╖", "┤┫╣╡╢", "┬┳╦╤╥",  "┼╋╬╪╫"};
    for (std::size_t byte = 0; byte < m_kinds.size(); ++byte) {
        const QString token = source.token(static_cast<char>(byte));
        for (int arms = 1; arms <= byArms.size(); ++arms)
            m_kinds[byte] |= token.size() == 1 && byArms[arms - 1].contains(token) ? arms : 0;
        m_kinds[byte] |= token == "_" ? Underscore : token.front().isLetter() ? Letter : 0;
    }
}

bool Strokes::isWordy(std::string_view line) const
{
    int letters = 0;
    for (const char character : line.substr(0, 500)) {
        letters = of(character) == Letter ? letters + 1 : 0;
        if (letters == 3)
            return true;
    }
    return false;
}

} // namespace mw
