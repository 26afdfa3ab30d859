#pragma once

#include "core/base/Error.h"
#include "core/base/Names.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QPoint>
#include <Qt>

namespace mw {

/// The file is sound, for all that is known, but a later release wrote it.
class NewerVersion : public Error {
public:
    using Error::Error;
};

bool looksLikeJsonObject(const QByteArray& bytes);

/// Throws with the line and column of a syntax error.
QJsonObject parseJsonObject(const QByteArray& utf8);

/// Takes typed values out of an object, whatever the case of their keys. What is left over is unknown.
class JsonReader {
public:
    explicit JsonReader(QJsonObject object) : m_object(std::move(object)) {}

    /// Checks `format`, and refuses a `version` newer than that. Gives the version.
    int takeHeader(const QString& format, int newestVersion = 1);

    bool has(const QString& key) const { return !spelling(key).isNull(); }
    /// Undefined where the key is missing or null.
    QJsonValue take(const QString& key);
    QString takeText(const QString& key);
    std::optional<int> takeNumber(const QString& key, int lowest);
    bool takeFlag(const QString& key);
    QStringList takeTexts(const QString& key);
    /// A pair such as `[3, 0]`, which must be there.
    QPoint takeCell(const QString& key);
    std::optional<QJsonArray> takeArray(const QString& key);
    QJsonArray takeRequiredArray(const QString& key);
    const QJsonObject& rest() const { return m_object; }

    static QJsonObject objectOf(const QJsonValue& value);
    static int numberOf(const QJsonValue& value, int lowest);

    template <class Enum, std::size_t Count>
    static Enum nameOf(const QJsonValue& value, const Names<Enum, Count>& names)
    {
        if (!value.isString())
            throw Error(Text::tr("expected a name in quotes"));
        const auto found = names.find(value.toString().trimmed());
        if (!found)
            throw Error(unknownName(Text::tr("name"), value.toString(), names.all()));
        return *found;
    }

private:
    QString spelling(const QString& key) const;

    QJsonObject m_object;
};

/// Writes an object with its keys in the order given and one element of an array a line, which QJsonDocument cannot.
class JsonWriter {
public:
    JsonWriter(QByteArray& out, int depth);

    void header(const QString& format, int version = 1);
    void value(const QString& key, const QJsonValue& value);
    /// Left out where it is empty.
    void text(const QString& key, const QString& text);
    void all(const QJsonObject& object);
    /// Whether that key has been written, in any case.
    bool has(const QString& key) const { return m_keys.contains(key, Qt::CaseInsensitive); }
    /// `element(index, depth)` appends one element to the output.
    void array(const QString& key, qsizetype count, const std::function<void(int, int)>& element);
    /// Begins a member whose value the caller appends, and gives the depth of that value.
    int member(const QString& key);
    void close();

    static QByteArray compact(const QJsonValue& value);

private:
    void newLine(int depth);

    QByteArray& m_out;
    int m_depth;
    QStringList m_keys;
};

} // namespace mw
