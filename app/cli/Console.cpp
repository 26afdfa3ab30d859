#include "app/cli/Console.h"

#include "core/base/Error.h"

#include <QElapsedTimer>
#include <QRegularExpression>

#include <cerrno>
#include <unistd.h> // PLATFORM: isatty

namespace mw::cli {

namespace {

std::atomic<bool> progressShown = false;

int printingError = 0;

bool writeLine(std::FILE* stream, QString line)
{
    // Users' text must not steer the terminal.
    static const QRegularExpression controls(R"([\x00-\x08\x0b-\x1f\x7f-\x9f])");
    if (progressShown.exchange(false))
        std::fputs("\r\x1b[K", stderr);
    const QByteArray bytes = (line.replace(controls, " ") + '\n').toUtf8();
    return std::fputs(bytes.constData(), stream) != EOF && std::fflush(stream) == 0;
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
    if (::isatty(STDERR_FILENO) == 0)
        return {};
    QElapsedTimer clock;
    clock.start();
    const auto latest = std::make_shared<std::atomic<int>>(-1);
    const auto shownAt = std::make_shared<std::atomic<qint64>>(1);
    const auto show = [=] {
        if (const qint64 now = clock.elapsed() / 250; now > 1 && shownAt->exchange(now) != now) {
            const QString value = *latest < 0 ? QString() : ", " + format.arg(latest->load());
            std::fputs(("\r\x1b[K" + Text::tr("Working: %1 s").arg(now / 4) + value + '\r').toUtf8().constData(),
                       stderr);
            progressShown = true;
        }
        return false;
    };
    return {show, [=](int value) { *latest = value; }};
}

} // namespace mw::cli
