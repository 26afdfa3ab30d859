#pragma once

#include <QCoreApplication>
#include <QString>

#include <exception>
#include <optional>

namespace mw {

/// The translation context of text that belongs to no QObject.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(mw::Text)
};

/// Bad input or a failed file operation. The message is one line of plain text, fit to show to the user.
class Error : public std::exception {
public:
    explicit Error(QString message) : m_message(std::move(message)) {}

    const QString& message() const { return m_message; }
    const char* what() const noexcept override { return "mw::Error"; }
    void addPlace(const QString& place) { m_message = place + ": " + m_message; }

private:
    QString m_message;
};

/// Does the work, and puts the place (a file, a level of a pack) in front of any Error's message.
template <class Work>
auto within(const QString& place, const Work& work)
{
    try {
        return work();
    } catch (Error& error) {
        error.addPlace(place);
        throw;
    }
}

/// Does the work, and returns the message of the Error that stopped it, if one did.
template <class Work>
std::optional<QString> failureOf(const Work& work)
{
    try {
        work();
        return std::nullopt;
    } catch (const Error& error) {
        return error.message();
    }
}

inline Error errorAt(qsizetype line, const QString& cause)
{
    return Error(Text::tr("line %1: %2").arg(QString::number(line), cause));
}

inline Error errorAt(qsizetype line, qsizetype column, const QString& cause)
{
    return Error(Text::tr("line %1, column %2: %3").arg(QString::number(line), QString::number(column), cause));
}

/// Users' text for a message: quoted, on one line, and cut short where it is long.
inline QString quoted(QStringView text)
{
    constexpr int longest = 40;
    QString shown = text.left(longest).toString();
    for (QChar& character : shown) {
        if (character.category() == QChar::Other_Control)
            character = QChar::ReplacementCharacter;
    }
    return '\'' + shown + (text.size() > longest ? "…'" : "'");
}

} // namespace mw
