#pragma once

#include "core/library/view.h"

#include <QTabWidget>

namespace copydesk {

class DwellOverview;
class StoryPanel;
class ViewPlots;
class Workspace;
struct Entry;
struct LibraryPicture;

/// Beside the table: the view's quality, its dwell, or the chosen story. It turns to what the user has just
/// asked about, and otherwise stays where they put it.
class SidePanel : public QTabWidget
{
    Q_OBJECT

public:
    explicit SidePanel(Workspace &workspace, QWidget *parent = nullptr);

    void present(const LibraryPicture &picture);
    void showStory(const Entry &entry, const QString &reason);
    void closeStory();

Q_SIGNALS:
    void edited(const copydesk::View &view);
    void fieldChosen(const QString &key);
    void failed(const QString &reason);

private:
    enum Tab : std::uint8_t { QualityTab, DwellTab, StoryTab };

    ViewPlots *m_plots;
    DwellOverview *m_dwell;
    StoryPanel *m_story;
    View m_view;
    int m_plotsTab = QualityTab; ///< To return to from the story.
};

} // namespace copydesk
