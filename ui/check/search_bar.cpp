#include "ui/check/search_bar.h"

#include "ui/check/clipboard.h"
#include "ui/widgets/parts.h"

#include <QAction>
#include <QGridLayout>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTextEdit>

#include <ranges>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// A keyboard's quotation marks also find the curly ones. Case counts only if a capital is typed.
QRegularExpression patternFor(const QString &words)
{
    QString pattern = QRegularExpression::escape(words);
    pattern.replace(u"\\'"_s, u"['‘’]"_s).replace(u"\\\""_s, u"[\"“”]"_s);
    return QRegularExpression(pattern, words == words.toLower() ? QRegularExpression::CaseInsensitiveOption
                                                                : QRegularExpression::NoPatternOption);
}

QLineEdit *searchField(const char *name, const QString &label)
{
    auto *field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(label);
    field->setAccessibleName(label);
    return field;
}

} // namespace

SearchBar::SearchBar(QTextEdit &body, QWidget *parent)
    : QWidget(parent)
    , m_body(body)
    , m_words(searchField("findWords", tr("Find")))
    , m_replacement(searchField("replacement", tr("Replace with")))
    , m_count(plainLabel(Look::Small))
    , m_open(addAction(tr("&Find and replace"), QKeySequence::Find, this, &SearchBar::open))
    , m_next(addAction(tr("Find ne&xt"), Qt::Key_F3, this, [this] { select(selection().end); }))
    , m_previous(addAction(tr("Find pre&vious"), Qt::SHIFT | Qt::Key_F3, this,
                           [this] { select(selection().start, true); }))
{
    m_count->setObjectName("matchCount");
    m_count->setAlignment(Qt::AlignCenter);
    m_next->setIconText(tr("Next"));
    QAction *one = addAction(tr("Replace"), this, &SearchBar::replace);
    QAction *all = addAction(tr("Replace all"), this, &SearchBar::replaceAll);
    all->setObjectName("replaceAll");
    QAction *close = addAction(tr("Close"), QKeySequence::Cancel, this, [this] {
        m_body.setFocus();
        hide();
    });

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_words, 0, 0);
    layout->addWidget(m_replacement, 1, 0);
    const auto addButton = [layout](QAction *action, int row, int column) {
        QToolButton *button = buttonFor(action);
        button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Minimum);
        layout->addWidget(button, row, column);
    };
    addButton(m_next, 0, 1);
    layout->addWidget(m_count, 0, 2);
    addButton(one, 1, 1);
    addButton(all, 1, 2);
    addButton(close, 0, 3);
    hide();

    connect(m_words, &QLineEdit::textEdited, this, [this] { select(m_origin); });
    connect(m_words, &QLineEdit::returnPressed, m_next, &QAction::trigger);
    connect(m_replacement, &QLineEdit::returnPressed, this, &SearchBar::replace);
    connect(&body, &QTextEdit::textChanged, this, &SearchBar::showCount);
}

void SearchBar::open()
{
    const QString selected = m_body.textCursor().selectedText();
    if (!selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator))
        m_words->setText(selected);
    m_origin = selection().start;
    show();
    m_words->selectAll();
    m_words->setFocus();
    showCount();
}

QList<Span> SearchBar::matches() const
{
    if (m_words->text().isEmpty())
        return {};
    QList<Span> found;
    for (const QRegularExpressionMatch &match : patternFor(m_words->text()).globalMatch(m_body.toPlainText()))
        found += {static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedEnd())};
    return found;
}

Span SearchBar::selection() const
{
    return {m_body.textCursor().selectionStart(), m_body.textCursor().selectionEnd()};
}

void SearchBar::select(int position, bool isBackward)
{
    if (const QList<Span> found = matches(); !found.isEmpty()) {
        const auto next = std::ranges::lower_bound(found, position, {}, &Span::start) - found.begin();
        m_body.setTextCursor(cursorOver(found[(next + found.size() - (isBackward ? 1 : 0)) % found.size()],
                                        *m_body.document()));
    }
    showCount();
}

void SearchBar::replace()
{
    if (matches().contains(selection()))
        m_body.textCursor().insertText(m_replacement->text());
    m_next->trigger();
}

void SearchBar::replaceAll()
{
    const QList<Span> found = matches();
    QTextCursor edit(m_body.document());
    edit.beginEditBlock();
    for (const Span place : found | std::views::reverse)
        cursorOver(place, *m_body.document()).insertText(m_replacement->text());
    edit.endEditBlock();
    m_body.setFocus(); // So that Undo takes it back.
}

void SearchBar::showCount()
{
    if (isHidden())
        return;
    const QList<Span> found = matches();
    const qsizetype current = found.indexOf(selection());
    m_count->setText(current >= 0 ? tr("%L1 of %L2").arg(current + 1).arg(found.size())
                                  : tr("%L1 found").arg(found.size()));
}

} // namespace copydesk
