#pragma once

#include <QThreadPool>

#include <deque>
#include <future>
#include <vector>

namespace copydesk {

/// Reads batches on a thread of its own, some way ahead of whoever takes them, until one is empty. What
/// reading a batch throws is thrown again when its turn comes. Destruction waits for the read in hand.
template <typename Item>
class ReadAhead
{
public:
    using Batch = std::vector<Item>;

    ReadAhead(int batches, std::function<Batch()> read)
        : m_read(std::move(read))
    {
        m_thread.setMaxThreadCount(1);
        while (std::ssize(m_coming) < batches)
            readAnother();
    }
    ~ReadAhead() { m_thread.clear(); }
    Q_DISABLE_COPY_MOVE(ReadAhead)

    /// Waits until it is known.
    bool hasMore() const { return !m_coming.front().get().empty(); }
    bool hasMoreWithin(std::chrono::milliseconds time) const
    {
        return m_coming.front().wait_for(time) == std::future_status::ready && hasMore();
    }

    /// Valid until the next call.
    const Batch &take()
    {
        readAnother();
        m_taken = std::move(m_coming.front());
        m_coming.pop_front();
        return m_taken.get();
    }

private:
    void readAnother()
    {
        // The batch that is done with goes back to the thread that made it, which frees it far sooner.
        const auto task =
            std::make_shared<std::packaged_task<Batch()>>([this, spent = std::move(m_taken)]() mutable {
                spent = {};
                Batch batch = std::exchange(m_mayGoOn, false) ? m_read() : Batch();
                m_mayGoOn = !batch.empty();
                return batch;
            });
        m_coming.push_back(task->get_future());
        m_thread.start([task] { (*task)(); });
    }

    std::function<Batch()> m_read;
    bool m_mayGoOn = true; ///< Not after the end, or a failure. It is the reading thread's.
    std::deque<std::shared_future<Batch>> m_coming;
    std::shared_future<Batch> m_taken;
    QThreadPool m_thread; ///< Last, so that it ends first.
};

} // namespace copydesk
