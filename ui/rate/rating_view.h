#pragma once

#include "core/ratings/marks.h"

#include <QDeadlineTimer>
#include <QWidget>

class QActionGroup;
class QLabel;
class QMenu;
class QPushButton;
class QUndoStack;

namespace copydesk {

class ArticleView;
class GuideCard;
class NoteList;
class RatingSession;
class ScaleForm;

/// The article, the scales and the guide, side by side. All of it works from the keyboard.
class RatingView : public QWidget
{
    Q_OBJECT

public:
    /// `history` gets the marks of the article in view. The view's actions are its commands.
    RatingView(RatingSession &session, QUndoStack &history, QWidget *parent = nullptr);

    QAction *backCommand() const { return m_back; }
    /// All but going back, which needs no article.
    void setArticleCommandsEnabled(bool isEnabled);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    QAction *addCommand(const char *name, const QString &text, const QKeySequence &keys,
                        const std::function<void()> &act);
    QWidget *makeArticleCard();
    QWidget *makeScaleColumn();
    void addSkipReasons();
    void begin();
    void present();
    void mark(Measure measure, Mark given);
    void submit();

    RatingSession &m_session;
    QUndoStack &m_history;
    QActionGroup *m_articleCommands;
    ArticleView *m_article;
    NoteList *m_notes;
    ScaleForm *m_form;
    GuideCard *m_guide;
    QLabel *m_origin;
    QLabel *m_saveState;
    QPushButton *m_submit;
    QMenu *m_skipReasons;
    QAction *m_note = nullptr;
    QAction *m_skip = nullptr;
    QAction *m_discard = nullptr;
    QAction *m_back = nullptr;
    QAction *m_forward = nullptr;
    /// Until then, or until a mark is entered, a submission is taken for the last one's bounce.
    QDeadlineTimer m_bounce;
};

} // namespace copydesk
