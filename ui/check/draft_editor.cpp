#include "ui/check/draft_editor.h"

#include "core/text/words.h"
#include "ui/check/copy_edit.h"
#include "ui/widgets/parts.h"

#include <QAction>
#include <QBoxLayout>
#include <QScopedValueRollback>

namespace copydesk {
namespace {

/// A change that is made and taken back by the same call.
class SwappingStep : public QAbstractUndoItem
{
public:
    explicit SwappingStep(std::function<void()> swap)
        : m_swap(std::move(swap))
    {
    }

    void undo() override { m_swap(); }
    void redo() override { m_swap(); }

private:
    std::function<void()> m_swap;
};

void divide(Draft &draft, const MarkedText &whole, HeadlineSplit split)
{
    draft.headline = whole.part(split.headline);
    draft.body = whole.part(split.body);
    draft.layout.beforeHeadline = whole.text.left(split.headline.start);
    if (split.headline.length() > 0)
        draft.layout.afterHeadline = Span{split.headline.end, split.body.start}.in(whole.text).toString();
}

/// People often copy a story without its headline. A first line that ends in a full stop is its lead.
HeadlineSplit likelySplit(const QString &text)
{
    constexpr int LongestWithFullStop = 10;
    const HeadlineSplit split = splitHeadline(text);
    const QStringView line = split.headline.in(text);
    const bool endsInFullStop =
        line.endsWith(u".”") || line.endsWith(u".\"")
        || (line.endsWith(u'.') && !line.endsWith(u"..") && !line.chopped(1).right(2).contains(u'.'));
    if (split.headline.start == 0 && endsInFullStop && countWords(line) > LongestWithFullStop)
        return {{}, {0, static_cast<int>(text.size())}};
    return split;
}

} // namespace

DraftEditor::DraftEditor(QWidget *parent)
    : QFrame(parent)
    , m_headline(new HeadlineEdit)
    , m_body(new CopyEdit)
    , m_splitAction(new QAction(this))
    , m_headlineActions(new QHBoxLayout)
{
    m_headline->setObjectName("headline");
    setLook(m_headline, Look::Headline);
    m_headline->setAccessibleName(tr("Headline"));
    m_headline->setPlaceholderText(tr("Headline"));
    m_body->setObjectName("body");
    setLook(m_body, Look::Body);
    m_body->setAccessibleName(tr("Body"));
    m_body->setPlaceholderText(tr("Paste an article here, or drop a Word, PDF, web or text file."));
    QTextBlockFormat paragraph;
    paragraph.setLineHeight(128, QTextBlockFormat::ProportionalHeight);
    paragraph.setBottomMargin(3); // Sets paragraphs apart where the text has no blank lines.
    m_body->setBlockFormat(paragraph);

    m_splitAction->setObjectName("correctSplit");
    m_splitAction->setShortcut(tr("Ctrl+Shift+H"));
    connect(m_splitAction, &QAction::triggered, this, &DraftEditor::correctSplit);
    m_headlineActions->addWidget(buttonFor(m_splitAction, Look::Link));
    m_headlineActions->addStretch();

    QVBoxLayout *layout = layOutAsCard(this);
    layout->addWidget(m_headline);
    layout->addLayout(m_headlineActions);
    layout->addWidget(m_body, 1);

    connect(m_headline, &HeadlineEdit::returnPressed, m_body, qOverload<>(&QWidget::setFocus));
    for (CopyEdit *edit : {static_cast<CopyEdit *>(m_headline), m_body}) {
        connect(edit, &CopyEdit::textChanged, this, &DraftEditor::onTextChanged);
        connect(edit, &CopyEdit::filesArrived, this, &DraftEditor::filesArrived);
        connect(edit, &CopyEdit::textArrived, this, [this, edit](const IncomingText &incoming) {
            takeIn(incoming, edit);
            if (!incoming.html.isEmpty() && incoming.content.text.trimmed().contains(u'\n'))
                Q_EMIT richTextArrived(incoming.html);
        });
    }
    showContents(m_details);
}

Draft DraftEditor::draft() const
{
    Draft draft = m_details;
    draft.headline = m_headline->content();
    draft.body = m_body->content();
    return draft;
}

Article DraftEditor::article() const
{
    return {{}, m_headline->text(), m_body->text()};
}

void DraftEditor::setDraft(const Draft &draft)
{
    Q_EMIT leavingDraft();
    showContents(draft);
    Q_EMIT draftReplaced();
}

void DraftEditor::beginWith(const IncomingText &incoming)
{
    Draft draft = Draft::blank();
    draft.layout.lineEnd = incoming.lineEnd;
    divide(draft, incoming.content, likelySplit(incoming.content.text));
    begin(std::move(draft));
}

void DraftEditor::beginWith(const Article &article)
{
    Draft draft = Draft::blank();
    const IncomingText body = IncomingText::fromPlain(article.body);
    draft.headline.text = article.title;
    draft.body = body.content;
    draft.layout.lineEnd = body.lineEnd;
    begin(std::move(draft));
}

void DraftEditor::begin(Draft draft)
{
    if (refuseIfTooLong(draft.body.text))
        return;
    draft.first = {{}, draft.headline.text, draft.body.text};
    setDraft(draft);
    m_body->setFocus();
    Q_EMIT edited();
}

void DraftEditor::replaceHeadline(const QString &headline)
{
    m_headline->selectAll();
    m_headline->insert({headline, {}});
}

void DraftEditor::setDismissedFindings(const QStringList &keys)
{
    auto *step = new SwappingStep([this, other = keys]() mutable {
        std::swap(m_details.dismissedFindings, other);
        Q_EMIT edited();
    });
    step->redo();
    m_body->document()->appendUndoItem(step);
    m_body->setFocus();
}

void DraftEditor::setOtherHeadlines(const QStringList &headlines)
{
    m_details.otherHeadlines = headlines;
    Q_EMIT edited();
}

void DraftEditor::setLinesAside(const QStringList &lines)
{
    m_details.linesAside = lines;
    Q_EMIT edited();
}

void DraftEditor::addHeadlineAction(QAction *action)
{
    m_headlineActions->insertWidget(m_headlineActions->count() - 1, buttonFor(action, Look::Link));
}

void DraftEditor::addFooter(QWidget *footer)
{
    layout()->addWidget(footer);
}

void DraftEditor::takeIn(const IncomingText &incoming, CopyEdit *target)
{
    const QString &text = incoming.content.text;
    const bool hasSeveralLines = text.trimmed().contains(u'\n');
    const bool replacesAll = target->wouldReplaceAll();
    // With a headline typed and no body yet, what comes is that body, whatever its first line.
    const bool awaitsBody =
        !m_headline->document()->isEmpty() && m_body->document()->isEmpty() && target == m_body;
    const bool isWholeArticle = hasSeveralLines && likelySplit(text).headline.length() > 0 && !awaitsBody;
    if ((replacesAll && isWholeArticle) || (target == m_headline && countWords(text) > MaxHeadlineWords)) {
        beginWith(incoming);
    } else if (target == m_headline) {
        m_headline->insert(text.contains(u'\n') ? MarkedText{text.simplified(), {}} : incoming.content);
    } else if (!refuseIfTooLong(replacesAll ? text : m_body->text() + text)) {
        if (replacesAll && m_details.first.body.isEmpty()) {
            m_details.first = {{}, m_headline->text(), text};
            m_details.layout.lineEnd = incoming.lineEnd;
        }
        if (replacesAll)
            m_body->insertAndRewind(incoming.content);
        else
            m_body->insert(incoming.content);
    }
}

bool DraftEditor::refuseIfTooLong(const QString &text)
{
    const bool tooLong = isTooLong(text);
    if (tooLong)
        Q_EMIT refused(tooLongReason());
    return tooLong;
}

void DraftEditor::correctSplit()
{
    Draft corrected = draft();
    const bool isAsItArrived = article() == corrected.first;
    const MarkedText whole = corrected.whole();
    const bool hadHeadline = !corrected.headline.text.isEmpty();
    divide(corrected, whole,
           hadHeadline ? HeadlineSplit{{}, {0, static_cast<int>(whole.text.size())}}
                       : splitAtFirstLine(whole.text));
    if (isAsItArrived)
        corrected.first = {{}, corrected.headline.text, corrected.body.text};
    showContents(corrected);
    Q_EMIT edited();
}

void DraftEditor::showContents(const Draft &draft)
{
    const QScopedValueRollback filling(m_isFilling, true);
    m_details = draft;
    m_details.headline = m_details.body = {};
    m_headline->setContent(draft.headline);
    m_body->setContent(draft.body);
    onTextChanged();
}

void DraftEditor::onTextChanged()
{
    const bool hasHeadline = !m_headline->document()->isEmpty();
    m_splitAction->setText(hasHeadline ? tr("&Move headline into body") : tr("&Use first line as headline"));
    m_splitAction->setEnabled(hasHeadline || !m_body->document()->isEmpty());
    if (!m_isFilling)
        Q_EMIT edited();
}

} // namespace copydesk
