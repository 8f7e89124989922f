#pragma once

#include <QDeadlineTimer>
#include <QWidget>

class QLabel;
class QMenu;
class QPushButton;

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
    explicit RatingView(RatingSession &session, QWidget *parent = nullptr);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    QAction *addCommand(const char *name, const QString &text, const QKeySequence &keys,
                        const std::function<void()> &act);
    QWidget *makeArticleCard();
    QLayout *makeScaleColumn();
    void addSkipReasons();
    void begin();
    void present();
    void submit();

    RatingSession &m_session;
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
