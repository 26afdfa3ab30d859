#pragma once

#include "app/cli/Console.h"
#include "core/play/Run.h"
#include "ui/files/Import.h"

#include <QCommandLineParser>

#include <chrono>

namespace mw::cli {

enum class Exit : std::uint8_t { Yes, No, BadInput };

class Invocation;

struct Subcommand {
    QString name;
    QString arguments;
    QString summary;
    QString example;
    QList<QCommandLineOption> options;
    Exit (*run)(Invocation&);
    bool draws = false;
};

/// A level, and where it came from.
struct Input {
    QString file;
    Level level;
    QString format;
    QStringList notes;
    bool inPack = false;

    QString label() const { return inPack ? file + " (" + level.name + ')' : file; }
};

/// One call of a subcommand: its arguments, its levels and its output. Whatever is wrong with them throws an Error.
class Invocation {
public:
    explicit Invocation(const QCommandLineParser& parser) : m_parser(parser) {}

    bool has(const QString& option) const { return m_parser.isSet(option); }
    QString text(const QString& option) const;
    int number(const QString& option, int lowest, int highest, int otherwise) const;
    std::chrono::milliseconds seconds() const;
    template <class Enum, std::size_t Count>
    Enum choice(const QString& option, const Names<Enum, Count>& names, Enum otherwise) const
    {
        const auto found = has(option) ? names.find(text(option)) : otherwise;
        if (!found)
            throw Error(
                Text::tr("--%1 must be one of %2, not %3").arg(option, names.all().join(", "), quoted(text(option))));
        return *found;
    }
    QStringList arguments(int least, int most = std::numeric_limits<int>::max()) const;
    ImportOptions importOptions() const;

    /// Every level of the file, or the one that `--level` names.
    QList<Input> read(const QString& file) const;
    Input readOne(const QString& file) const;
    /// Named as students' programs are. With `exit`, a bad file or a draft is reported there, and stops no other.
    QList<Level> readLevels(const QStringList& files, Exit* exit = nullptr) const;
    /// The worst answer. A file that fails is reported, and stops no other.
    Exit forEachLevel(const QStringList& files, const std::function<Exit(const Input&)>& visit) const;
    /// Throws where the output is one of the files named as arguments.
    QString output() const;

    /// Prints the object with `--json`, else the text; either with what the import assumed.
    void report(const Input& input, QJsonObject object, const QString& text) const;
    Exit reportRun(const Input& input, const RunReport& run, int blocks, QJsonObject more = {}) const;

private:
    const QCommandLineParser& m_parser;
};

void checkIsNoInput(const QString& output, const QStringList& inputs);
QJsonArray toJson(QPoint position);
/// `--from`, `--to`, `--wall`, `--threshold`, `--level` and `--json`, and then the others.
QList<QCommandLineOption> levelOptions(const QList<QCommandLineOption>& others = {});
QCommandLineOption secondsOption();

} // namespace mw::cli
