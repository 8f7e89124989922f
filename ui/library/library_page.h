#pragma once

#include "ui/library/library_browser.h"
#include "ui/page.h"

class QLabel;
class QStackedWidget;

namespace copydesk {

class EntryCommands;
class EntryTable;
class Notice;
class SidePanel;
class ViewBar;
struct Library;

/// Where an analyst finds the stories that most need attention.
class LibraryPage : public Page
{
    Q_OBJECT

public:
    explicit LibraryPage(Workspace &workspace, QWidget *parent = nullptr);
    ~LibraryPage() override;

protected:
    void refresh() override;
    void showEvent(QShowEvent *event) override;

private:
    using Change = std::function<void(Library &)>;

    QWidget *makeWelcome();
    QWidget *makeBrowser();
    void addCommands();
    void connectParts();

    void present(const LibraryPicture &picture);
    void showChoice();
    void markReviewed(const std::vector<qint64> &articles, bool isReviewed);
    void keepView(const QString &name, const std::optional<View> &view);
    void change(const QString &name, const Change &make, const Change &takeBack);
    void exportView();
    void showMessage(const QString &message);

    LibraryBrowser m_browser;
    std::shared_ptr<const Selection> m_selection;
    QMap<QString, View> m_savedViews;
    QStackedWidget *m_states;
    ViewBar *m_bar;
    EntryTable *m_table;
    EntryCommands *m_entryCommands;
    SidePanel *m_side;
    QAction *m_export;
    Notice *m_notice;
    QLabel *m_count;
    QLabel *m_chosenCount;
};

} // namespace copydesk
