#pragma once

#include "ui/library/library_browser.h"
#include "ui/page.h"

class QLabel;
class QStackedWidget;

namespace copydesk {

class DwellOverview;
class EntryTable;
class Notice;
class StoryDwellCard;
class ViewBar;
class ViewPlots;
struct Library;

/// Where an analyst finds the stories that most need attention.
class LibraryPage : public Page
{
    Q_OBJECT

public:
    explicit LibraryPage(Workspace &workspace, QWidget *parent = nullptr);

protected:
    void refresh() override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    QWidget *makeWelcome();
    QWidget *makeBrowser();
    QLayout *makeFooter();
    void connectParts();

    void present(const LibraryPicture &picture);
    void onChoiceChanged();
    std::vector<qint64> chosenTexts() const;
    void toggleReviewed();
    void offerVersions();
    void exportView();
    /// Writes, and then shows the result.
    void change(const std::function<void(Library &)> &work);
    void showMessage(const QString &message);

    LibraryBrowser m_browser;
    std::shared_ptr<const Selection> m_selection;
    QStackedWidget *m_states;
    ViewBar *m_bar;
    EntryTable *m_table;
    ViewPlots *m_plots;
    StoryDwellCard *m_storyDwell;
    DwellOverview *m_dwell;
    Notice *m_notice;
    QLabel *m_count;
    QAction *m_review = nullptr;
};

} // namespace copydesk
