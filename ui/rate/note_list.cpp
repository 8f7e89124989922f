#include "ui/rate/note_list.h"

#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace copydesk {

NoteList::NoteList(QWidget *parent)
    : QScrollArea(parent)
    , m_layout(new QVBoxLayout)
{
    auto *content = new QWidget;
    content->setLayout(m_layout);
    m_layout->setContentsMargins(0, 4, 0, 0);
    setWidget(content);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setBackgroundRole(QPalette::Base);
    hide();
}

void NoteList::setNotes(const std::vector<Note> &notes)
{
    while (!m_lines.empty())
        remove(m_lines.back().edit);
    for (const Note &note : notes)
        addLine(note);
}

void NoteList::edit(const QString &quote)
{
    if (std::ranges::count(m_lines, quote, &Line::quote) == 0)
        addLine({quote, {}});
    QLineEdit *edit = std::ranges::find(m_lines, quote, &Line::quote)->edit;
    edit->setFocus();
    QMetaObject::invokeMethod(edit, [this, edit] { ensureWidgetVisible(edit); }, Qt::QueuedConnection);
}

/// Enter ends the note, and must not go on to submit the rating.
void NoteList::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Escape) {
        Q_EMIT finished();
        for (const Line &line : std::vector(m_lines)) {
            if (line.edit->text().trimmed().isEmpty())
                remove(line.edit);
        }
    }
}

void NoteList::addLine(const Note &note)
{
    auto *subject = new ElidedLabel(Look::Small);
    subject->setText(note.quote.isEmpty() ? tr("On the whole article")
                                          : tr("On “%1”").arg(note.quote.simplified()));
    auto *edit = new QLineEdit(note.text);
    edit->setObjectName("note");
    edit->setAccessibleName(subject->text());
    edit->setPlaceholderText(tr("Your note. Enter returns to the scales."));
    edit->setClearButtonEnabled(true);
    connect(edit, &QLineEdit::textEdited, this, &NoteList::announce);

    auto *row = new QWidget;
    auto *layout = new QVBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    layout->addWidget(subject);
    layout->addWidget(edit);
    m_layout->addWidget(row);
    row->show();
    m_lines.push_back({note.quote, edit});
    fit();
}

void NoteList::remove(const QLineEdit *edit)
{
    std::erase_if(m_lines, [edit](const Line &line) { return line.edit == edit; });
    edit->parentWidget()->hide();
    edit->parentWidget()->deleteLater();
    fit();
}

void NoteList::announce()
{
    std::vector<Note> notes;
    for (const Line &line : m_lines) {
        if (const QString text = line.edit->text().trimmed(); !text.isEmpty())
            notes.push_back({line.quote, text});
    }
    Q_EMIT edited(notes);
}

void NoteList::fit()
{
    constexpr int Tallest = 170;
    setFixedHeight(std::min(m_layout->sizeHint().height(), Tallest));
    setVisible(!m_lines.empty());
}

} // namespace copydesk
