#include "core/library/library_thread.h"

namespace copydesk {

LibraryThread::LibraryThread(QString path, QObject *parent)
    : QObject(parent)
    , m_path(std::move(path))
{
    m_thread.setObjectName("library");
    m_onThread.moveToThread(&m_thread);
    m_thread.start();
}

LibraryThread::~LibraryThread()
{
    QMetaObject::invokeMethod(&m_onThread, [this] {
        m_library.reset();
        m_thread.quit();
    });
    m_thread.wait();
}

void LibraryThread::enqueue(QObject *receiver, const OnFailure &onFailure,
                            const std::function<Outcome(Library &)> &work)
{
    QMetaObject::invokeMethod(&m_onThread, [this, receiver = QPointer(receiver), onFailure, work] {
        Outcome outcome;
        try {
            if (!m_library)
                m_library = std::make_unique<Library>(m_path);
            m_library->database.catchUp();
            outcome = work(*m_library);
        } catch (const std::exception &failure) {
            outcome = [onFailure, message = messageOf(failure)] { onFailure(message); };
        }
        QMetaObject::invokeMethod(this, [receiver, outcome] {
            if (receiver)
                outcome();
        });
    });
}

} // namespace copydesk
