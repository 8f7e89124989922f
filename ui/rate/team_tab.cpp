#include "ui/rate/team_tab.h"

#include "core/assessment/phrasing.h"
#include "core/ratings/rating_tables.h"
#include "core/ratings/team_file.h"
#include "ui/rate/assign_card.h"
#include "ui/rate/panes.h"
#include "ui/rate/protocol_card.h"
#include "ui/rate/row_list.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QMenu>

using namespace Qt::StringLiterals;

namespace copydesk {

TeamTab::TeamTab(Workspace &workspace, QWidget *parent)
    : RateTab(workspace, parent)
    , m_assign(new AssignCard)
    , m_protocol(new ProtocolCard)
    , m_job(new JobBar)
    , m_list(new RowList("raters", 0,
                         tr("Raters appear here once they are assigned articles, or their ratings arrive.")))
    , m_exclude(new QPushButton)
    , m_release(new QPushButton(tr("Take back what is waiting…")))
{
    auto *column = new QWidget;
    auto *settings = new QVBoxLayout(column);
    settings->setContentsMargins(0, 0, 0, 0);
    settings->setSpacing(8);
    settings->addWidget(m_assign);
    settings->addWidget(m_job);
    settings->addWidget(m_protocol, 1);
    layOutSideBySide(this, u"teamPanes"_s, {{new TallColumn(column), 480}, {makeRatersCard(), 790}});
    setFocusProxy(m_assign);

    connect(m_assign, &AssignCard::requested, this, &TeamTab::assign);
    connect(m_protocol, &ProtocolCard::edited, this, [this](const RatingProtocol &protocol) {
        m_assign->setProtocol(protocol);
        write([protocol](Database &database) { protocol.saveIn(database); });
    });
    connect(m_list, &RowList::choiceChanged, this, &TeamTab::presentChoice);
    connect(m_exclude, &QPushButton::clicked, this, &TeamTab::toggleExclusion);
    connect(m_release, &QPushButton::clicked, this, &TeamTab::release);
    presentChoice();
}

void TeamTab::offerToAssign(const std::vector<qint64> &texts)
{
    m_assign->setSelection(texts);
}

void TeamTab::refresh()
{
    read([](Database &database) { return std::pair(raters(database), RatingProtocol::of(database)); },
         [this](const std::pair<std::vector<Rater>, RatingProtocol> &found) {
             m_raters = found.first;
             m_list->setTable(ratersTable(m_raters));
             m_assign->setProtocol(found.second);
             m_protocol->setProtocol(found.second);
         });
}

QWidget *TeamTab::makeRatersCard()
{
    auto *merge = new QPushButton(tr("Merge ratings…"));
    merge->setObjectName("mergeRatings");
    connect(merge, &QPushButton::clicked, this, [this] {
        chooseFilesToMerge(
            tr("Merge ratings"),
            tr("Ratings, tables and Label Studio exports (*%1 *.csv *.tsv *.xlsx *.json *.jsonl)")
                .arg(TeamFile::RatingsSuffix));
    });
    auto *exportButton = new QPushButton(tr("Export"));
    exportButton->setObjectName("exportRatings");
    exportButton->setMenu(makeExportMenu());
    m_exclude->setObjectName("excludeRater");
    m_release->setObjectName("releaseRater");

    auto *top = new QHBoxLayout;
    top->addWidget(plainLabel(Look::Heading, tr("Raters")), 1);
    top->addWidget(merge);
    top->addWidget(exportButton);
    auto *bottom = new QHBoxLayout;
    bottom->addWidget(
        wrappingLabel(Look::Small, tr("An excluded rater's ratings are kept, but count for nothing.")), 1);
    bottom->addWidget(m_release);
    bottom->addWidget(m_exclude);
    auto *card = new QFrame;
    QVBoxLayout *layout = layOutAsCard(card);
    layout->setSpacing(8);
    layout->addLayout(top);
    layout->addWidget(m_list);
    layout->addLayout(bottom);
    return card;
}

QMenu *TeamTab::makeExportMenu()
{
    auto *menu = new QMenu(this);
    const auto offer = [&](const QString &key, const QString &text, const QString &filters,
                           const QString &option) {
        menu->addAction(text + u'…', this,
                        [this, filters, option] {
                            chooseFileToSave(
                                this, tr("Export ratings"), tr("ratings"), filters,
                                [this, option](const QString &path) { exportRatings(path, {option}); });
                        })
            ->setObjectName(u"export_"_s + key);
    };
    for (const RatingLayout &layout : ratingLayouts())
        offer(layout.key, layout.name, tableFilters(), u"--layout="_s + layout.key);
    menu->addSeparator();
    offer(u"file"_s, tr("Everything, for another desk to merge"),
          tr("Ratings (*%1)").arg(TeamFile::RatingsSuffix), u"--format=ratings"_s);
    return menu;
}

void TeamTab::assign(const QStringList &arguments, const QByteArray &input)
{
    const auto start = [=, this] {
        Job *job = workspace().startJob(arguments, input);
        m_job->follow(job, tr("Assigning"));
        connect(job, &Job::failed, this, &RateTab::failed);
        connect(job, &Job::succeeded, this, [this](const QJsonObject &result) {
            Q_EMIT reported(reportFromJson(result).summary + u' ' + tr("Send each rater theirs."));
        });
    };
    // Behind any change to the protocol that is still on its way to the library.
    workspace().library().run(
        this, [](Library &) {}, start, [this](const QString &reason) { Q_EMIT failed(reason); });
}

void TeamTab::presentChoice()
{
    const Rater *rater = m_list->chosenIn(m_raters);
    m_exclude->setEnabled(rater != nullptr);
    m_exclude->setText(rater != nullptr && rater->isExcluded ? tr("Restore") : tr("Exclude"));
    m_release->setEnabled(rater != nullptr && rater->waiting > 0);
}

void TeamTab::toggleExclusion()
{
    const Rater *rater = m_list->chosenIn(m_raters);
    if (rater == nullptr)
        return;
    const auto setTo = [name = rater->name](bool isExcluded) {
        return [=](Database &database) { setExcluded(database, name, isExcluded); };
    };
    writeUndoably((rater->isExcluded ? tr("restoring %1") : tr("excluding %1")).arg(rater->name),
                  setTo(!rater->isExcluded), setTo(rater->isExcluded));
}

void TeamTab::release()
{
    if (const Rater *rater = m_list->chosenIn(m_raters)) {
        confirm(this, tr("Take back what is waiting"),
                tr("Free %1 of %2's for other raters? Ratings of them that still arrive will count.")
                    .arg(countText(rater->waiting, tr("article"), tr("articles")), rater->name),
                tr("Take back"), [this, name = rater->name] {
                    write([name](Database &database) { releaseAssignments(database, name); });
                });
    }
}

} // namespace copydesk
