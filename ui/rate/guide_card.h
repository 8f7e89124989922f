#pragma once

#include "core/ratings/guide.h"

#include <QFrame>

class QAbstractScrollArea;
class QLabel;
class QStackedWidget;
class QTextEdit;

namespace copydesk {

/// The rubric for the current scale or, after a practice article, the feedback on it.
class GuideCard : public QFrame
{
    Q_OBJECT

public:
    explicit GuideCard(QWidget *parent = nullptr);

    void setMeasure(Measure measure);
    void showFeedback(const PracticeArticle &practice, const Marks &marks);
    void showGuide();
    QAbstractScrollArea &feedback() const;

private:
    QWidget *makeGuide();

    QStackedWidget *m_pages;
    QLabel *m_group;
    QLabel *m_name;
    QLabel *m_question;
    std::array<QLabel *, 5> m_anchors{};
    QTextEdit *m_feedback;
};

} // namespace copydesk
