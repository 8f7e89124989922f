#include "ui/check/live_scores.h"

#include "core/worker/worker.h"
#include "ui/check/draft_editor.h"

namespace copydesk {
namespace {

/// Spaces stand in for the lines, so that the findings' offsets hold.
Article withLinesBlanked(Article article, const QStringList &linesAside)
{
    if (linesAside.isEmpty())
        return article;
    QStringList lines = article.body.split(u'\n');
    for (QString &line : lines) {
        if (linesAside.contains(line.simplified()))
            line.fill(u' ');
    }
    article.body = lines.join(u'\n');
    return article;
}

} // namespace

LiveScores::LiveScores(DraftEditor &editor, Worker &worker, QObject *parent)
    : QObject(parent)
    , m_editor(editor)
    , m_worker(worker)
{
    connect(&editor, &DraftEditor::edited, this, &LiveScores::ask);
    connect(&editor, &DraftEditor::draftReplaced, this, &LiveScores::ask);
    connect(&worker, &Worker::scored, this, &LiveScores::receive);
    connect(&worker, &Worker::ready, this, [this] { // Perhaps with another model.
        m_scoredFirst = {};
        ask();
    });
}

void LiveScores::setComparing(bool comparing)
{
    m_comparing = comparing;
    ask();
}

void LiveScores::ask()
{
    const Draft &details = m_editor.details();
    m_askedArticle = m_editor.article();
    std::vector<Article> articles{withLinesBlanked(m_askedArticle, details.linesAside)};
    if (m_comparing) {
        for (const QString &headline : details.otherHeadlines)
            articles.push_back({{}, headline, articles.front().body});
    }
    m_askedFirst.reset();
    if (const Article first = withLinesBlanked(details.first, details.linesAside); first != m_scoredFirst)
        m_askedFirst = articles.emplace_back(first);
    m_worker.score(std::move(articles));
}

void LiveScores::receive(std::vector<Assessment> assessments)
{
    if (m_askedFirst) {
        m_scoredFirst = *m_askedFirst;
        m_first = std::move(assessments.back());
        assessments.pop_back();
    }
    m_scoredArticle = m_askedArticle;
    m_byHeadline = std::move(assessments);

    Assessment &draft = m_byHeadline.front();
    std::erase_if(draft.findings, [this](const Finding &finding) {
        return m_editor.details().dismissedFindings.contains(finding.key);
    });
    std::erase_if(draft.advice, [&](const Advice &advice) {
        return std::ranges::count(draft.findings, advice.rule, &Finding::rule) == 0;
    });
    Q_EMIT changed();
}

} // namespace copydesk
