#include "core/base/Names.h"

#include "core/base/Error.h"
#include "core/base/ListText.h"

#include <numeric>

namespace mw {
namespace {

int editDistance(const QString& from, const QString& to)
{
    std::vector<int> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar character : from) {
        int diagonal = row[0]++;
        for (qsizetype i = 1; i <= to.size(); ++i) {
            const int best = std::min({row[i] + 1, row[i - 1] + 1, diagonal + (character == to[i - 1] ? 0 : 1)});
            diagonal = row[i];
            row[i] = best;
        }
    }
    return row.back();
}

} // namespace

QString nearestName(QStringView word, const QStringList& candidates)
{
    constexpr int compared = 40;
    const QString typed = word.left(compared).toString().toLower();
    QString nearest;
    qsizetype least = std::max<qsizetype>(2, typed.size() / 2) + 1;
    for (const QString& candidate : candidates) {
        const QString name = candidate.left(compared).toLower();
        qsizetype distance = editDistance(typed, name);
        if (typed.size() > 1 && name.contains(typed))
            distance = std::min<qsizetype>(distance, 1);
        if (distance < least) {
            least = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

QString unknownName(const QString& kind, QStringView word, const QStringList& candidates)
{
    const QString nearest = nearestName(word, candidates);
    if (!nearest.isEmpty())
        return Text::tr("unknown %1 %2; did you mean %3?").arg(kind, quoted(word), quoted(nearest));
    if (candidates.size() <= 12)
        return Text::tr("unknown %1 %2; use one of %3").arg(kind, quoted(word), listText(candidates));
    return Text::tr("unknown %1 %2").arg(kind, quoted(word));
}

} // namespace mw
