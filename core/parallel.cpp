#include "core/parallel.h"

#include <QSemaphore>
#include <QThreadPool>

#include <atomic>
#include <mutex>

namespace copydesk {

// QtConcurrent would wrap a failure in QUnhandledException, and hands out uneven work in blocks.
void forEachInParallel(std::size_t count, const std::function<void(std::size_t)> &work)
{
    std::atomic<std::size_t> next = 0;
    std::once_flag failed;
    std::exception_ptr failure;
    const auto drain = [&] {
        try {
            for (std::size_t index = next++; index < count; index = next++)
                work(index);
        } catch (...) {
            next = count;
            std::call_once(failed, [&] { failure = std::current_exception(); });
        }
    };

    QThreadPool &pool = *QThreadPool::globalInstance();
    QSemaphore finished;
    const auto help = [&] {
        drain();
        finished.release();
    };
    const int wanted = static_cast<int>(std::min<std::size_t>(count, pool.maxThreadCount())) - 1;
    int helpers = 0;
    while (helpers < wanted && pool.tryStart(help))
        ++helpers;
    drain();
    finished.acquire(helpers);
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace copydesk
