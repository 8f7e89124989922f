#pragma once

#include <QFrame>

class QLabel;

namespace copydesk {

class DwellPlot;
class Workspace;
struct ObservedStory;

/// What readers did with one story, over what they did in its section. Hidden if nothing is known.
class StoryDwellCard : public QFrame
{
    Q_OBJECT

public:
    explicit StoryDwellCard(Workspace &workspace, QWidget *parent = nullptr);

    /// 0 for none.
    void setArticle(qint64 article);

private:
    void load();
    void present(const ObservedStory &story);

    Workspace &m_workspace;
    QLabel *m_headline;
    DwellPlot *m_plot;
    QLabel *m_comment;
    qint64 m_article = 0;
    bool m_isLoading = false;
};

} // namespace copydesk
