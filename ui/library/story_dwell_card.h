#pragma once

#include <QFrame>

class QLabel;

namespace copydesk {

class DwellPlot;
struct ObservedStory;

/// What readers did with one story, over what they did in its section. Hidden if nothing is known.
class StoryDwellCard : public QFrame
{
    Q_OBJECT

public:
    explicit StoryDwellCard(QWidget *parent = nullptr);

    void present(const ObservedStory &story);

private:
    QLabel *m_headline;
    DwellPlot *m_plot;
    QLabel *m_comment;
};

} // namespace copydesk
