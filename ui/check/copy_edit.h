#pragma once

#include "ui/check/clipboard.h"

#include <QTextEdit>

namespace copydesk {

/// An editor for copy. It keeps links and emphasis, and none of the fonts and colours of their source.
class CopyEdit : public QTextEdit
{
    Q_OBJECT

public:
    explicit CopyEdit(QWidget *parent = nullptr);

    QString text() const;
    MarkedText content() const;

    /// Clears the undo history.
    void setContent(const MarkedText &content);

    /// Replaces the selection, as one step that can be undone.
    void insert(const MarkedText &content);

    /// The same, but it leaves the cursor at the start, so a long text can be laid out a little at a time.
    void insertAndRewind(const MarkedText &content);

    /// Whether inserting would leave nothing of the present text.
    bool wouldReplaceAll() const;

    void setBlockFormat(const QTextBlockFormat &format) { m_blockFormat = format; }

Q_SIGNALS:
    /// The owner decides where pasted and dropped text goes.
    void textArrived(const copydesk::IncomingText &incoming);
    void filesArrived(const QStringList &paths);

protected:
    bool event(QEvent *event) override;
    bool canInsertFromMimeData(const QMimeData *source) const override;
    void insertFromMimeData(const QMimeData *source) override;
    QMimeData *createMimeDataFromSelection() const override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QTextBlockFormat m_blockFormat;
};

/// A CopyEdit for one paragraph, as tall as its text.
class HeadlineEdit : public CopyEdit
{
    Q_OBJECT

public:
    explicit HeadlineEdit(QWidget *parent = nullptr);

Q_SIGNALS:
    void returnPressed();

protected:
    void keyPressEvent(QKeyEvent *event) override;
};

} // namespace copydesk
