#pragma once

#include "core/ratings/submissions.h"

#include <QScrollArea>

class QLineEdit;
class QVBoxLayout;

namespace copydesk {

/// A rater's notes on one article, edited in place. It is hidden while there are none.
class NoteList : public QScrollArea
{
    Q_OBJECT

public:
    explicit NoteList(QWidget *parent = nullptr);

    void setNotes(const std::vector<Note> &notes);
    /// Starts a note on the passage, or goes to the one that it has.
    void edit(const QString &quote);

Q_SIGNALS:
    void edited(const std::vector<copydesk::Note> &notes);
    void finished();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Line {
        QString quote;
        QLineEdit *edit = nullptr;
    };

    void addLine(const Note &note);
    void remove(const QLineEdit *edit);
    void announce();
    void fit();

    QVBoxLayout *m_layout;
    std::vector<Line> m_lines;
};

} // namespace copydesk
