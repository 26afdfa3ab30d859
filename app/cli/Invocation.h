#pragma once

#include "app/cli/Console.h"
#include "app/cli/Replacement.h"
#include "core/language/Allowance.h"
#include "core/language/Run.h"
#include "ui/drawing/formats/Import.h"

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
    QList<QPoint> gaps; ///< In the border of the file's maze.

    QString label() const { return inPack ? file + " (" + level.name + ')' : file; }
};

/// The levels of several files, named as students' programs are.
struct NamedLevels {
    QList<Level> levels;
    QStringList notes; ///< What their imports assumed, each with its file's name.
};

/// One call of a subcommand: its arguments, its levels and its output. Whatever is wrong with them throws an Error.
class Invocation {
public:
    explicit Invocation(const QCommandLineParser& parser);

    bool has(const QString& option) const { return m_parser.isSet(option); }
    /// Throws where one of these options is given, since it could do nothing.
    void refuseOptions(const QStringList& options, const QString& reason) const;
    QString text(const QString& option) const;
    /// Of an option that may be given several times.
    QStringList texts(const QString& option) const;
    int number(const QString& option, int lowest, int highest, int otherwise) const;
    /// A number that need not be whole. The option must have been given.
    double fraction(const QString& option, double lowest, double highest) const;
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

    /// What `--allow` adds to each level.
    Allowance allowance() const;
    /// The word `campaign` names the built-in pack.
    Imported import(const QString& file) const;
    /// Every level of the file, or the one that `--level` names.
    QList<Input> read(const QString& file) const;
    Input readOne(const QString& file) const;
    /// With `exit`, a bad file or a draft is reported there, and stops no other.
    NamedLevels readLevels(const QStringList& files, Exit* exit = nullptr) const;
    /// The worst answer. A file that fails is reported, and stops no other.
    Exit forEachLevel(const QStringList& files, const std::function<Exit(const Input&)>& visit) const;
    /// No output may replace these files, even with `--force`.
    void protectInputs(const QStringList& files) { m_inputs += files; }
    /// Throws where writing there would replace an input or, without `--force`, a file of another kind.
    void checkOutput(const QString& path, Content writing) const;
    /// The value of `-o`, checked likewise.
    QString output(Content writing) const;

    /// Prints the object with `--json`, else the text; either with what the import assumed.
    void report(const Input& input, QJsonObject object, const QString& text) const;
    Exit reportRun(const Input& input, const RunReport& run, int blocks, QJsonObject more = {}) const;

private:
    QStringList idleImportOptions(const Imported& imported) const;

    const QCommandLineParser& m_parser;
    QStringList m_inputs;
};

QJsonArray toJson(QPoint position);
/// The ImportOptions, `--level`, `--allow` and `--json`, and then the others.
QList<QCommandLineOption> levelOptions(const QList<QCommandLineOption>& others = {});
QCommandLineOption secondsOption();
QCommandLineOption forceOption();

} // namespace mw::cli
