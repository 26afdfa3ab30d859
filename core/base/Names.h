#pragma once

#include <QStringList>

#include <array>
#include <optional>

namespace mw {

/// The fixed names of an enum's values, in the enum's order, as files and programs spell them.
template <class Enum, std::size_t Count>
struct Names {
    std::array<const char*, Count> spellings;

    QString operator()(Enum value) const { return QString::fromLatin1(spellings[static_cast<std::size_t>(value)]); }

    std::optional<Enum> find(QStringView name, Qt::CaseSensitivity sensitivity = Qt::CaseInsensitive) const
    {
        for (const Enum value : values()) {
            const QLatin1String spelling(spellings[static_cast<std::size_t>(value)]);
            if (name.size() == spelling.size() && name.compare(spelling, sensitivity) == 0)
                return value;
        }
        return std::nullopt;
    }

    static constexpr std::array<Enum, Count> values()
    {
        std::array<Enum, Count> all{};
        for (std::size_t i = 0; i < Count; ++i)
            all[i] = static_cast<Enum>(i);
        return all;
    }

    QStringList all() const { return {spellings.begin(), spellings.end()}; }
};

/// The candidate that the word most likely misspells, or nothing where none is close.
QString nearestName(QStringView word, const QStringList& candidates);

/// "unknown KIND 'word'", with the nearest name offered.
QString unknownName(const QString& kind, QStringView word, const QStringList& candidates);

} // namespace mw
