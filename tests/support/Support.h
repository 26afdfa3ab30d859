#pragma once

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Random.h"
#include "core/formats/LevelFile.h"
#include "core/language/Parser.h"
#include "core/language/Run.h"
#include "ui/drawing/formats/Export.h"
#include "ui/drawing/formats/Import.h"
#include "ui/model/document/BuiltIn.h"

#include <QJsonArray>
#include <QTest>

namespace mw::test {

using SuiteMaker = QObject* (*)();
QMap<QString, SuiteMaker>& suites();

template <class Suite>
bool addSuite()
{
    suites()[QString(Suite::staticMetaObject.className()).section("::", -1)] = []() -> QObject* { return new Suite; };
    return true;
}

/// Rows are parted by spaces. Every command of version 1 is allowed, and the bot faces right.
Level levelOf(const QString& rows);
Program botProgram(const QString& text);
/// With the tiles of version 1.
Level randomLevel(Random& random, int largestSide);
/// With every tile, and never a draft.
Level randomPuzzle(Random& random, int largestSide);
Program randomProgram(Random& random, int statements);
/// With variables, parameters, logic and chalk. Most such programs end.
Program randomCalculation(Random& random, int statements);
QString refusalOf(const std::function<void()>& work);

/// A path in this run's own folder, with that content if any is given.
QString scratch(const QString& name, const std::optional<QByteArray>& content = {});
/// Other people's mazes, from MAZEWRIGHT_SAMPLES; empty where there are none.
QString samplesFolder();

/// A path under tests/fixtures.
QString fixture(const QString& name);

struct CliResult {
    int code;
    QString out;
    QString error;
    QJsonObject json(int line = 0) const;
};
CliResult runProcess(const QString& program, const QStringList& arguments, const QByteArray& input = {});
/// The arguments are parted by spaces.
CliResult runCliLine(const QString& arguments);
CliResult runCli(const QStringList& arguments, const QByteArray& input = {});

} // namespace mw::test
