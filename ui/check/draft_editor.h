#pragma once

#include "ui/check/clipboard.h"

#include <QFrame>

class QBoxLayout;

namespace copydesk {

class CopyEdit;
class HeadlineEdit;

/// The headline and the body, and the draft that they belong to.
class DraftEditor : public QFrame
{
    Q_OBJECT

public:
    explicit DraftEditor(QWidget *parent = nullptr);

    Draft draft() const;
    /// Cheaper than draft(), for every keystroke.
    Article article() const;
    /// All of the draft but its headline and body.
    const Draft &details() const { return m_details; }

    void setDraft(const Draft &draft);

    /// Begins a new draft from a whole article, and splits off its headline.
    void beginWith(const IncomingText &incoming);
    void beginWith(const Article &article);

    void replaceHeadline(const QString &headline);
    /// A step of the body's undo history, among its edits.
    void setDismissedFindings(const QStringList &keys);
    void setOtherHeadlines(const QStringList &headlines);
    void setLinesAside(const QStringList &lines);

    CopyEdit *body() const { return m_body; }
    /// Moves the headline into the body or, when there is none, the first line out of it.
    QAction *splitAction() const { return m_splitAction; }
    void addHeadlineAction(QAction *action);
    void addFooter(QWidget *footer);

Q_SIGNALS:
    /// The present draft is about to give way to another: the last moment to save it.
    void leavingDraft();
    void draftReplaced();
    void edited();
    void filesArrived(const QStringList &paths);
    /// Several lines were pasted from a browser or a word processor.
    void richTextArrived(const QString &html);
    void refused(const QString &reason);

private:
    void begin(Draft draft);
    void takeIn(const IncomingText &incoming, CopyEdit *target);
    bool refuseIfTooLong(const QString &text);
    void correctSplit();
    void showContents(const Draft &draft);
    void onTextChanged();

    HeadlineEdit *m_headline;
    CopyEdit *m_body;
    QAction *m_splitAction;
    QBoxLayout *m_headlineActions;
    Draft m_details = Draft::blank();
    bool m_isFilling = false;
};

} // namespace copydesk
