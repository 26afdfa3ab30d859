#include "app/cli/Console.h"

#include "core/base/Error.h"

#include <QElapsedTimer>
#include <QRegularExpression>

#include <cerrno>

// PLATFORM: isatty, and the console of Windows.
#ifdef Q_OS_WIN
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace mw::cli {

namespace {

std::atomic<bool> progressShown = false;

int printingError = 0;

/// Files and pipes get UTF-8.
bool writeText(std::FILE* stream, const QString& text)
{
#ifdef Q_OS_WIN
    if (DWORD written = 0; WriteConsoleW(GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE),
                                         text.utf16(), static_cast<DWORD>(text.size()), &written, nullptr) != 0)
        return true;
#endif
    return std::fputs(text.toUtf8().constData(), stream) != EOF && std::fflush(stream) == 0;
}

/// Spaces do on every terminal, where an escape code would not.
QString blankLine()
{
    constexpr int longestProgress = 70;
    return '\r' + QString(longestProgress, ' ') + '\r';
}

bool writeLine(std::FILE* stream, QString line)
{
    // Users' text must not steer the terminal.
    static const QRegularExpression controls(R"([\x00-\x08\x0b-\x1f\x7f-\x9f])");
    if (progressShown.exchange(false))
        writeText(stderr, blankLine());
    return writeText(stream, line.replace(controls, " ") + '\n');
}

} // namespace

void print(const QString& line)
{
    if (!writeLine(stdout, line))
        printingError = errno;
}

std::optional<QString> printingFailure()
{
    if (printingError == 0)
        return std::nullopt;
    return Text::tr("standard output cannot be written: %1").arg(qt_error_string(printingError));
}

void complain(const QString& message)
{
    writeLine(stderr, "mazewright-cli: " + QString(message).replace('\n', ' '));
}

Task consoleTask(const QString& format)
{
    if (::isatty(::fileno(stderr)) == 0)
        return {};
    QElapsedTimer clock;
    clock.start();
    const auto latest = std::make_shared<std::atomic<int>>(-1);
    const auto shownAt = std::make_shared<std::atomic<qint64>>(1);
    const auto show = [=] {
        if (const qint64 now = clock.elapsed() / 250; now > 1 && shownAt->exchange(now) != now) {
            const QString value = *latest < 0 ? QString() : ", " + format.arg(latest->load());
            writeText(stderr, blankLine() + Text::tr("Working: %1 s").arg(now / 4) + value + '\r');
            progressShown = true;
        }
        return false;
    };
    return {show, [=](int value) { *latest = value; }};
}

} // namespace mw::cli
