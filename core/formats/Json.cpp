#include "core/formats/Json.h"
#include "core/base/Files.h"

#include <QJsonDocument>

#include <cmath>

namespace mw {

bool looksLikeJsonObject(const QByteArray& bytes)
{
    const QByteArray start = toUtf8(bytes.left(4096)).trimmed();
    return start.startsWith('{') && !start.mid(1).trimmed().startsWith('{');
}

QJsonObject parseJsonObject(const QByteArray& utf8)
{
    QJsonParseError failure;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &failure);
    if (failure.error != QJsonParseError::NoError) {
        const QByteArray before = utf8.left(std::max(failure.offset - 1, 0));
        throw errorAt(before.count('\n') + 1, before.size() - before.lastIndexOf('\n'),
                      Text::tr("not valid JSON: %1").arg(failure.errorString()));
    }
    if (!document.isObject())
        throw Error(Text::tr("expected a JSON object"));
    return document.object();
}

int JsonReader::takeHeader(const QString& format, int newestVersion)
{
    if (const QString found = takeText("format"); found.compare(format, Qt::CaseInsensitive) != 0)
        throw Error(Text::tr("'format' must be '%1', not %2").arg(format, quoted(found)));
    const auto version = takeNumber("version", 1);
    if (!version)
        throw Error(Text::tr("'version' is missing"));
    if (*version > newestVersion)
        throw NewerVersion(Text::tr("version %1 is newer than this Mazewright, which reads version %2")
                               .arg(*version)
                               .arg(newestVersion));
    return *version;
}

QString JsonReader::spelling(const QString& key) const
{
    if (m_object.contains(key))
        return key;
    for (auto member = m_object.begin(); member != m_object.end(); ++member) {
        if (member.key().compare(key, Qt::CaseInsensitive) == 0)
            return member.key();
    }
    return {};
}

QJsonValue JsonReader::take(const QString& key)
{
    const QJsonValue value = has(key) ? m_object.take(spelling(key)) : QJsonValue();
    return value.isNull() ? QJsonValue(QJsonValue::Undefined) : value;
}

QString JsonReader::takeText(const QString& key)
{
    const QJsonValue value = take(key);
    if (!value.isUndefined() && !value.isString())
        throw Error(Text::tr("'%1' must be text in quotes").arg(key));
    return value.toString();
}

std::optional<int> JsonReader::takeNumber(const QString& key, int lowest)
{
    const QJsonValue value = take(key);
    if (value.isUndefined())
        return std::nullopt;
    return within(quoted(key), [&] { return numberOf(value, lowest); });
}

bool JsonReader::takeFlag(const QString& key)
{
    const QJsonValue value = take(key);
    if (!value.isUndefined() && !value.isBool())
        throw Error(Text::tr("'%1' must be true or false").arg(key));
    return value.toBool();
}

QStringList JsonReader::takeTexts(const QString& key)
{
    QStringList texts;
    for (const auto& entry : takeArray(key).value_or(QJsonArray())) {
        if (!entry.isString())
            throw Error(Text::tr("each entry of '%1' must be text in quotes").arg(key));
        texts.append(entry.toString());
    }
    return texts;
}

QPoint JsonReader::takeCell(const QString& key)
{
    const QJsonArray pair = takeRequiredArray(key);
    return {numberOf(pair.at(0), 0), numberOf(pair.at(1), 0)};
}

std::optional<QJsonArray> JsonReader::takeArray(const QString& key)
{
    const QJsonValue value = take(key);
    if (value.isUndefined())
        return std::nullopt;
    if (!value.isArray())
        throw Error(Text::tr("'%1' must be a list in square brackets").arg(key));
    return value.toArray();
}

QJsonArray JsonReader::takeRequiredArray(const QString& key)
{
    if (const auto array = takeArray(key))
        return *array;
    throw Error(Text::tr("'%1' is missing").arg(key));
}

QJsonObject JsonReader::objectOf(const QJsonValue& value)
{
    if (!value.isObject())
        throw Error(Text::tr("expected a JSON object"));
    return value.toObject();
}

int JsonReader::numberOf(const QJsonValue& value, int lowest)
{
    constexpr int highest = std::numeric_limits<int>::max();
    const double number = value.toDouble();
    if (!value.isDouble() || number != std::floor(number) || number < lowest || number > highest)
        throw Error(Text::tr("expected a whole number from %1 to %2").arg(lowest).arg(highest));
    return static_cast<int>(number);
}

JsonWriter::JsonWriter(QByteArray& out, int depth) : m_out(out), m_depth(depth)
{
    m_out += '{';
}

void JsonWriter::header(const QString& format, int version)
{
    value("format", format);
    value("version", version);
}

void JsonWriter::value(const QString& key, const QJsonValue& value)
{
    member(key);
    m_out += compact(value);
}

void JsonWriter::text(const QString& key, const QString& text)
{
    if (!text.isEmpty())
        value(key, text);
}

void JsonWriter::all(const QJsonObject& object)
{
    for (auto entry = object.begin(); entry != object.end(); ++entry)
        value(entry.key(), entry.value());
}

void JsonWriter::array(const QString& key, qsizetype count, const std::function<void(int, int)>& element)
{
    const int depth = member(key);
    m_out += '[';
    for (int index = 0; index < count; ++index) {
        if (index > 0)
            m_out += ',';
        newLine(depth + 1);
        element(index, depth + 1);
    }
    newLine(depth);
    m_out += ']';
}

int JsonWriter::member(const QString& key)
{
    if (!m_keys.isEmpty())
        m_out += ',';
    m_keys.append(key);
    newLine(m_depth + 1);
    m_out += compact(key) + ": ";
    return m_depth + 1;
}

void JsonWriter::close()
{
    newLine(m_depth);
    m_out += m_depth == 0 ? "}\n" : "}";
}

QByteArray JsonWriter::compact(const QJsonValue& value)
{
    QJsonArray wrapper;
    wrapper.append(value);
    return QJsonDocument(wrapper).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

void JsonWriter::newLine(int depth)
{
    m_out += '\n';
    m_out.append(depth * 4, ' ');
}

} // namespace mw
