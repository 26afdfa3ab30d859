#include "ui/drawing/Paper.h"

#include "core/base/Error.h"
#include "core/base/ListText.h"
#include "core/base/Names.h"

#include <QLocale>
#include <QRegularExpression>

namespace mw {

QPageSize localPaper()
{
    using enum QLocale::Country;
    static constexpr std::array usersOfLetter{UnitedStates, Canada,     Mexico,    Philippines, Chile,
                                              Colombia,     Venezuela,  CostaRica, Guatemala,   Nicaragua,
                                              Panama,       PuertoRico, ElSalvador};
    // PLATFORM: QLocale does not read LC_PAPER. Where none of these is set, as on Windows, it knows the region.
    QLocale locale;
    for (const char* variable : {"LANG", "LC_PAPER", "LC_ALL"}) {
        if (!qEnvironmentVariableIsEmpty(variable))
            locale = QLocale(qEnvironmentVariable(variable));
    }
    return QPageSize(std::ranges::count(usersOfLetter, locale.territory()) > 0 ? QPageSize::Letter : QPageSize::A4);
}

QPageSize paperNamed(const QString& name)
{
    constexpr qreal leastInches = 3;
    constexpr qreal mostInches = 100;
    static constexpr Names<int, 4> names{{"a3", "a4", "a5", "letter"}};
    if (const auto index = names.find(name))
        return QPageSize(std::array{QPageSize::A3, QPageSize::A4, QPageSize::A5, QPageSize::Letter}[*index]);
    static const QRegularExpression inches(R"(^(\d+(?:\.\d+)?) ?[xX×] ?(\d+(?:\.\d+)?)$)");
    const QRegularExpressionMatch match = inches.match(name);
    const QSizeF size(match.captured(1).toDouble(), match.captured(2).toDouble());
    if (std::min(size.width(), size.height()) < leastInches || std::max(size.width(), size.height()) > mostInches)
        throw Error(
            Text::tr("the paper must be %1, or from %2 to %3 inches each way, such as 6x9; not %4")
                .arg(listText(names.all()), QString::number(leastInches), QString::number(mostInches), quoted(name)));
    return QPageSize(size, QPageSize::Inch, {}, QPageSize::ExactMatch);
}

QList<QPageSize> commonPapers()
{
    QList<QPageSize> papers;
    for (const char* name : {"a4", "letter", "a5", "5x8", "5.5x8.5", "6x9", "7x10", "8x10", "8.5x8.5"})
        papers.append(paperNamed(name));
    return papers;
}

QStringList commonPaperWords()
{
    QStringList words{Text::tr("A4"), Text::tr("Letter"), Text::tr("A5")};
    for (const QPageSize& paper : commonPapers().sliced(words.size())) {
        const QSizeF inches = paper.size(QPageSize::Inch);
        words.append(Text::tr("%1 × %2 inches").arg(inches.width()).arg(inches.height()));
    }
    return words;
}

} // namespace mw
