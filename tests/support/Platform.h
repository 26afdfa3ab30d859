#pragma once

#include "ui/model/bots/BotSetup.h"

#include <QStandardPaths>
#include <QTest>

#ifdef Q_OS_WIN

#define SKIP_WITHOUT_POSIX() QSKIP("This test needs the shell, the limits or the file system of POSIX.")
#define SKIP_WITHOUT_PYTHON()                                                                                          \
    if (QStandardPaths::findExecutable(mw::BotSetup::python()).isEmpty())                                              \
    QSKIP("This test needs Python on the path.")

#else

#define SKIP_WITHOUT_POSIX() static_cast<void>(0)
#define SKIP_WITHOUT_PYTHON() static_cast<void>(0)

#endif
