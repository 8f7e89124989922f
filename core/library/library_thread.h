#pragma once

#include "core/error.h"
#include "core/library/library.h"

#include <QObject>
#include <QPointer>
#include <QThread>

#include <functional>
#include <memory>

namespace copydesk {

/// The window's way to a library. Work runs in order on a thread of its own, and its outcome is
/// delivered on the thread that owns this object. Destruction waits for the work that was asked for.
class LibraryThread : public QObject
{
    Q_OBJECT

public:
    using OnFailure = std::function<void(const QString &message)>;

    explicit LibraryThread(QString path, QObject *parent = nullptr);
    ~LibraryThread() override;

    const QString &path() const { return m_path; }

    /// Calls `work(Library &)`, then `onSuccess` with its result or `onFailure`, if `receiver` still exists.
    template <typename Work, typename OnSuccess>
    void run(QObject *receiver, Work work, OnSuccess onSuccess, const OnFailure &onFailure)
    {
        enqueue(receiver, onFailure,
                [work = std::move(work), onSuccess = std::move(onSuccess)](Library &library) -> Outcome {
                    if constexpr (std::is_void_v<std::invoke_result_t<Work, Library &>>) {
                        work(library);
                        return onSuccess;
                    } else {
                        return [onSuccess, result = work(library)] { onSuccess(result); };
                    }
                });
    }

private:
    using Outcome = std::function<void()>;

    void enqueue(QObject *receiver, const OnFailure &onFailure,
                 const std::function<Outcome(Library &)> &work);

    const QString m_path;
    QThread m_thread;
    QObject m_onThread;
    std::unique_ptr<Library> m_library; ///< Touched only on m_thread. Opened by the first work that can.
};

} // namespace copydesk
