#pragma once

#include "core/library/selection.h"

#include <QWidget>

class QFrame;
class QLabel;

namespace copydesk {

class AspectBars;
class StoryDwellCard;
class Workspace;

/// The chosen story beside the table: its scores, what readers did, its versions and its opening.
class StoryPanel : public QWidget
{
    Q_OBJECT

public:
    explicit StoryPanel(Workspace &workspace, QWidget *parent = nullptr);

    void present(const Entry &entry, const QString &reason);

private:
    struct Details;

    void load();
    void showDetails(const Details &details);

    Workspace &m_workspace;
    QLabel *m_headline;
    QLabel *m_byline;
    QLabel *m_quality;
    QLabel *m_reason;
    AspectBars *m_scores;
    StoryDwellCard *m_dwell;
    QFrame *m_versions;
    QLabel *m_text;
    std::pair<qint64, qint64> m_story; ///< The keys of its article and its text.
    std::vector<qint64> m_versionTexts;
    bool m_isLoading = false;
};

} // namespace copydesk
