#include "ui/library/story_panel.h"

#include "core/assessment/phrasing.h"
#include "core/dwell/observed_story.h"
#include "core/library/fields.h"
#include "core/library/texts.h"
#include "ui/library/aspect_bars.h"
#include "ui/library/story_dwell_card.h"
#include "ui/widgets/parts.h"
#include "ui/workspace.h"

#include <QBoxLayout>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

QString bylineOf(const Entry &entry)
{
    QStringList parts{entry.section, entry.author, dayText(entry.published),
                      entry.words > 0 ? countText(entry.words, u"word"_s, u"words"_s) : QString()};
    parts.removeAll(QString());
    return parts.join(u" · ");
}

QString openingOf(const QString &body)
{
    constexpr qsizetype Longest = 2500; // Check shows the whole.
    return body.size() <= Longest ? body : body.left(Longest).section(u' ', 0, -2) + u" …"_s;
}

/// A long word, such as an address, must not widen the panel.
QLabel *storyLabel(const char *name, Look look)
{
    QLabel *label = wrappingLabel(look);
    label->setObjectName(name);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setMinimumWidth(1);
    return label;
}

} // namespace

struct StoryPanel::Details {
    QString opening;
    std::vector<TextVersion> versions;
    ObservedStory observed;
};

StoryPanel::StoryPanel(Workspace &workspace, QWidget *parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_headline(storyLabel("storyHeadline", Look::Heading))
    , m_byline(storyLabel("storyByline", Look::Small))
    , m_quality(storyLabel("storyQuality", Look::Strong))
    , m_reason(storyLabel("storyReason", Look::Plain))
    , m_scores(new AspectBars)
    , m_dwell(new StoryDwellCard)
    , m_versions(new QFrame)
    , m_text(storyLabel("storyText", Look::Plain))
{
    auto *summary = new QFrame;
    QVBoxLayout *lines = layOutAsCard(summary);
    for (QWidget *part :
         std::initializer_list<QWidget *>{m_headline, m_byline, m_quality, m_reason, m_scores})
        lines->addWidget(part);
    m_versions->setObjectName("versions");
    layOutAsCard(m_versions)->addWidget(plainLabel(Look::Heading, tr("Versions")));
    auto *text = new QFrame;
    layOutAsCard(text)->addWidget(m_text);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    for (QWidget *card : std::initializer_list<QWidget *>{summary, m_dwell, m_versions, text})
        layout->addWidget(card);
    layout->addStretch(1);
    showDetails({});
}

void StoryPanel::present(const Entry &entry, const QString &reason)
{
    constexpr qsizetype LongestHeadline = 400;
    m_headline->setText(entry.title.isEmpty() ? tr("No headline")
                                              : entry.title.left(LongestHeadline).simplified());
    m_byline->setText(bylineOf(entry));
    m_byline->setVisible(!m_byline->text().isEmpty());
    const double quality = entry.standing.scores[Measure::Quality];
    m_quality->setText(tr("Quality %1").arg(scoreText(quality)));
    m_quality->setVisible(!std::isnan(quality));
    m_reason->setText(reason);
    m_scores->setStanding(entry.standing);
    m_story = {entry.key, entry.text};
    if (!m_isLoading)
        load();
}

/// One at a time, so that a held arrow key builds no queue.
void StoryPanel::load()
{
    m_isLoading = true;
    const auto finish = [this, story = m_story](const Details &details) {
        m_isLoading = false;
        story == m_story ? showDetails(details) : load();
    };
    m_workspace.reader().run(
        this,
        [story = m_story](Library &library) {
            Database &database = library.database;
            return Details{openingOf(loadText(database, story.second).body),
                           textVersionsOf(database, story.first), ObservedStory::of(database, story.first)};
        },
        finish, [finish](const QString &reason) { finish({reason}); });
}

void StoryPanel::showDetails(const Details &details)
{
    m_text->setText(details.opening);
    m_text->parentWidget()->setVisible(!details.opening.isEmpty());
    m_dwell->present(details.observed);
    m_versions->setVisible(details.versions.size() > 1);
    if (std::ranges::equal(details.versions, m_versionTexts, {}, &TextVersion::text))
        return;
    m_versionTexts.clear();
    qDeleteAll(m_versions->findChildren<QToolButton *>());
    for (const TextVersion &version : details.versions) {
        m_versionTexts.push_back(version.text);
        auto *link = new QToolButton;
        setLook(link, Look::Link);
        link->setText(tr("Imported %1 · %2")
                          .arg(version.importedAt.toString(u"d MMM yyyy, HH:mm"),
                               countText(version.words, u"word"_s, u"words"_s)));
        link->setToolTip(tr("Open this version in Check"));
        connect(link, &QToolButton::clicked, this,
                [this, text = version.text] { Q_EMIT m_workspace.checkRequested(text); });
        m_versions->layout()->addWidget(link);
    }
}

} // namespace copydesk
