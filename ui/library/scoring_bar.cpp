#include "ui/library/scoring_bar.h"

#include "core/library/catalogue.h"
#include "core/library/texts.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/parts.h"
#include "ui/workspace.h"

#include <QBoxLayout>

using namespace Qt::StringLiterals;

namespace copydesk {

ScoringBar::ScoringBar(Workspace &workspace, QWidget *parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_bar(new JobBar)
    , m_paused(new Notice)
{
    m_bar->setObjectName("scoring");
    m_paused->setObjectName("scoringPaused");
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 0, 10, 0);
    layout->addWidget(m_bar);
    layout->addWidget(m_paused);
    connect(m_paused, &Notice::buttonClicked, this, &ScoringBar::start);
    connect(&workspace, &Workspace::scoringRequested, this, &ScoringBar::start);
    // Waiting for the worker lets it fetch the encoder first, and keeps the window's start quick.
    connect(&workspace.worker(), &Worker::ready, this, &ScoringBar::lookForWork);
}

void ScoringBar::lookForWork()
{
    m_workspace.reader().run(
        this,
        [](Library &library) {
            return isSearchIndexBehind(library.database) || hasUnscoredArticles(library.database);
        },
        [this](bool hasWork) {
            if (hasWork && !m_bar->isBusy() && m_paused->message().isEmpty())
                start();
        },
        [](const QString & /*reason*/) {}); // The pages say what is wrong with the library.
}

void ScoringBar::start()
{
    m_isWantedAgain = m_bar->isBusy();
    if (m_isWantedAgain)
        return;
    m_paused->setMessage({});
    Job *job = m_workspace.startJob({u"refresh"_s});
    m_bar->follow(job, tr("Scoring"));
    connect(job, &Job::failed, this, &ScoringBar::pause);
    connect(job, &Job::cancelled, this,
            [this] { pause(tr("Scoring is paused. It will go on where it stopped.")); });
    connect(job, &Job::finished, this, [this] {
        if (m_isWantedAgain)
            start();
    });
}

void ScoringBar::pause(const QString &reason)
{
    m_isWantedAgain = false;
    m_paused->setMessage(reason, tr("Resume scoring"));
}

} // namespace copydesk
