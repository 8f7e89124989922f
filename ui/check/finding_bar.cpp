#include "ui/check/finding_bar.h"

#include "core/assessment/phrasing.h"
#include "ui/check/clipboard.h"
#include "ui/theme.h"
#include "ui/widgets/parts.h"

#include <QAction>
#include <QGridLayout>
#include <QHelpEvent>
#include <QTextEdit>
#include <QToolTip>

namespace copydesk {

FindingBar::FindingBar(QTextEdit &body, QWidget *parent)
    : QFrame(parent)
    , m_body(body)
    , m_heading(plainLabel(Look::Strong))
    , m_message(wrappingLabel(Look::Plain))
    , m_next(new QAction(tr("&Next finding"), this))
    , m_previous(new QAction(tr("&Previous finding"), this))
    , m_dismiss(new QAction(tr("&Dismiss finding"), this))
{
    m_heading->setObjectName("findingHeading");
    m_message->setObjectName("findingMessage");
    m_message->setAlignment(Qt::AlignTop);
    // A steady height, so that the text above does not move as the cursor does.
    m_message->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    m_next->setObjectName("nextFinding");
    m_next->setShortcut(Qt::Key_F8);
    m_next->setIconText(tr("Next"));
    m_previous->setShortcut(Qt::SHIFT | Qt::Key_F8);
    m_dismiss->setObjectName("dismissFinding");
    m_dismiss->setShortcut(tr("Ctrl+D"));
    m_dismiss->setIconText(tr("Dismiss"));

    setLook(this, Look::Notice);
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(10, 6, 8, 4);
    layout->setVerticalSpacing(1);
    layout->addWidget(m_heading, 0, 0);
    layout->addWidget(m_message, 1, 0);
    layout->addWidget(buttonFor(m_dismiss), 0, 1, 2, 1);
    layout->addWidget(buttonFor(m_next), 0, 2, 2, 1);
    layout->setColumnStretch(0, 1);

    connect(m_next, &QAction::triggered, this, [this] { stepForward(); });
    connect(m_previous, &QAction::triggered, this,
            [this] { goTo((m_current >= 0 ? m_current : nextAfterCursor()) - 1); });
    connect(m_dismiss, &QAction::triggered, this,
            [this] { Q_EMIT dismissed(QString(m_highlights.at(m_current).finding.key)); });
    connect(&body, &QTextEdit::cursorPositionChanged, this, &FindingBar::followCursor);
    body.viewport()->installEventFilter(this);
    present();
}

void FindingBar::setFindings(const std::vector<Finding> &findings)
{
    const QString currentKey = m_current >= 0 ? m_highlights[m_current].finding.key : QString();
    m_highlights.clear();
    m_current = -1;
    for (const Finding &finding : findings) {
        if (finding.key == currentKey && finding.span.contains(m_body.textCursor().position()))
            m_current = static_cast<int>(m_highlights.size());
        m_highlights.push_back({finding, cursorOver(finding.span, *m_body.document())});
    }
    if (m_current < 0)
        m_current = highlightAt(m_body.textCursor().position());
    present();
}

void FindingBar::stepForward(const QString &rule)
{
    const int count = static_cast<int>(m_highlights.size());
    const int first = m_current >= 0 ? m_current + 1 : nextAfterCursor();
    for (int index = first; index < first + count; ++index) {
        if (rule.isEmpty() || m_highlights[index % count].finding.rule == rule) {
            goTo(index);
            return;
        }
    }
}

bool FindingBar::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QFrame::eventFilter(watched, event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const int index = highlightAt(m_body.cursorForPosition(help->pos()).position());
    QToolTip::showText(
        help->globalPos(),
        toolTipOf(index >= 0 ? m_highlights[index].finding.message : m_body.anchorAt(help->pos())), &m_body);
    return true;
}

void FindingBar::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::StyleChange)
        present();
    QFrame::changeEvent(event);
}

/// The last to start is the innermost: a word within a sentence.
int FindingBar::highlightAt(int position) const
{
    int index = static_cast<int>(m_highlights.size()) - 1;
    while (index >= 0
           && (position < m_highlights[index].place.selectionStart()
               || position > m_highlights[index].place.selectionEnd()))
        --index;
    return index;
}

int FindingBar::nextAfterCursor() const
{
    const auto isBefore = [this](const Highlight &highlight) {
        return highlight.place.selectionStart() < m_body.textCursor().position();
    };
    return static_cast<int>(std::ranges::count_if(m_highlights, isBefore));
}

void FindingBar::goTo(int index)
{
    const int count = static_cast<int>(m_highlights.size());
    index = (index + count) % count;
    // By way of its end, so that all of it scrolls into view.
    QTextCursor cursor = m_highlights[index].place;
    for (const int position : {cursor.selectionEnd(), cursor.selectionStart()}) {
        cursor.setPosition(position);
        m_body.setTextCursor(cursor);
    }
    m_body.setFocus();
    m_current = index;
    present();
}

void FindingBar::followCursor()
{
    if (const int index = highlightAt(m_body.textCursor().position()); index != m_current) {
        m_current = index;
        present();
    }
}

void FindingBar::present()
{
    QList<QTextEdit::ExtraSelection> selections;
    for (int index = 0; index < std::ssize(m_highlights); ++index) {
        QTextCharFormat format;
        format.setBackground(withAlpha(colours().caution, index == m_current ? 0.34F : 0.14F));
        selections.append({m_highlights[index].place, format});
    }
    m_body.setExtraSelections(selections);

    const auto count = std::ssize(m_highlights);
    if (m_current >= 0) {
        const Finding &finding = m_highlights[m_current].finding;
        m_heading->setText(
            tr("%1 · %2 of %3").arg(infoOf(finding.aspect).name).arg(m_current + 1).arg(count));
        m_message->setText(finding.message);
    } else {
        m_heading->setText(countText(count, tr("finding"), tr("findings")));
        m_message->setText(tr("Click in a highlighted passage, or press F8."));
    }
    m_body.setAccessibleDescription(m_current >= 0 ? m_message->text() : QString());
    m_next->setEnabled(count > 0);
    m_previous->setEnabled(count > 0);
    m_dismiss->setEnabled(m_current >= 0);
    setHidden(count == 0);
}

} // namespace copydesk
