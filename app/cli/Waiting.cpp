#include "app/cli/Waiting.h"

#include "core/base/Background.h"
#include "core/base/SignalWatcher.h"

#include <QEventLoop>

#include <csignal>
#include <unistd.h>

namespace tfw::cli {

void waitFor(const std::function<void(const Task&)>& work)
{
    bool isDrawn = false;
    int drawnPercent = -1;
    const auto clear = [&] {
        if (isDrawn)
            std::fputs("\r\x1b[K", stderr);
        isDrawn = false;
    };
    const Task task([&](const QString& text, double fraction) {
        if (fraction < 0 && !text.isEmpty()) {
            clear();
            say(text);
        } else if (const int percent = int(fraction * 100); ::isatty(STDERR_FILENO) && percent != drawnPercent) {
            std::fprintf(stderr, "\r%s %s\x1b[K", qUtf8Printable(progressBar(fraction)), qUtf8Printable(text));
            isDrawn = true;
            drawnPercent = percent;
        }
    });
    QEventLoop loop;
    const SignalWatcher interrupts{SIGINT, SIGTERM};
    QObject::connect(&interrupts, &SignalWatcher::received, &loop, [&] {
        if (task.isCancelled()) // it waits for a host that does not answer
            std::_Exit(int(Exit::Interrupted));
        task.cancel();
    });
    inBackground(
        &loop,
        [&] {
            work(task);
            return true;
        },
        [&](bool) { loop.quit(); });
    loop.exec();
    clear();
}

} // namespace tfw::cli
