#pragma once

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace tfw {

/// Runs `work` on a pool, then gives its result to `then` on the thread of `context`, unless that is gone by then.
/// `work` must hold copies of all that it uses.
template<typename Work, typename Then>
void inBackground(QObject* context, Work work, Then then, QThreadPool* pool = QThreadPool::globalInstance())
{
    auto* watcher = new QFutureWatcher<std::invoke_result_t<Work>>(context);
    QObject::connect(watcher, &QFutureWatcherBase::finished, context, [watcher, then = std::move(then)] {
        watcher->deleteLater();
        then(watcher->result());
    });
    watcher->setFuture(QtConcurrent::run(pool, std::move(work)));
}

} // namespace tfw
