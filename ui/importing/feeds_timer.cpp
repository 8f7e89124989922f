#include "ui/importing/feeds_timer.h"

#include "ui/workspace.h"

using namespace Qt::StringLiterals;

namespace copydesk {

FeedsTimer::FeedsTimer(Workspace &workspace, QObject *parent)
    : QObject(parent)
    , m_workspace(workspace)
{
    connect(&m_timer, &QTimer::timeout, this, &FeedsTimer::checkDue);
    m_timer.start(std::chrono::seconds(30));
    checkDue();
}

void FeedsTimer::checkDue()
{
    m_workspace.library().run(
        this,
        [](Library &library) { return std::ranges::any_of(watchedFeeds(library.database), &Feed::isDue); },
        [this](bool isAnyDue) {
            if (isAnyDue)
                startCheck({u"--due"_s});
        },
        [](const QString & /*reason*/) {}); // The pages tell of a library that cannot be read.
}

void FeedsTimer::checkAll()
{
    startCheck({});
}

Job *FeedsTimer::runningCheck() const
{
    return m_check;
}

void FeedsTimer::startCheck(const QStringList &options)
{
    if (!m_check.isNull())
        return;
    m_check = m_workspace.startJob(QStringList{u"feeds"_s, u"check"_s, u"--format"_s, u"json"_s} + options);
    connect(m_check, &Job::succeeded, this, [this](const QJsonObject &result) {
        if (result[u"added"].toInteger() + result[u"updated"].toInteger() > 0)
            Q_EMIT m_workspace.scoringRequested();
        m_check.clear();
        checkDue(); // A feed may have been added meanwhile.
    });
    // One feed's failure fails the job, but the others may have brought articles.
    connect(m_check, &Job::failed, &m_workspace, &Workspace::scoringRequested);
    Q_EMIT checkStarted(m_check);
}

} // namespace copydesk
