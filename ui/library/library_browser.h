#pragma once

#include "core/dwell/observed_report.h"
#include "core/library/selection.h"
#include "core/report/chart.h"

#include <QObject>
#include <QTimer>

namespace copydesk {

class Workspace;

/// All that the Library page shows at one moment.
struct LibraryPicture {
    std::shared_ptr<const Selection> selection;
    QMap<QString, View> savedViews;
    QString plottedField;
    Chart distribution;
    Chart bySection;
    Chart overTime;
    bool isSearchBehind = false;
    DwellPicture dwell;
};

/// Works a view out on the reading thread. Requests that come meanwhile are folded into one.
class LibraryBrowser : public QObject
{
    Q_OBJECT

public:
    LibraryBrowser(Workspace &workspace, View view, QObject *parent);

    const View &view() const { return m_view; }
    void setView(const View &view);
    void setPlottedField(const QString &key);

    /// Reads the library again.
    void reload();
    /// The same, but leaving the thread idle most of the time while a job keeps writing.
    void reloadSoon();

Q_SIGNALS:
    void pictured(const copydesk::LibraryPicture &picture);
    void failed(const QString &reason);

private:
    void request();

    Workspace &m_workspace;
    View m_view;
    QString m_plottedField;
    std::shared_ptr<const Catalogue> m_catalogue;
    bool m_wantsReload = true;
    bool m_isBusy = false;
    bool m_isWantedAgain = false;
    bool m_isReloadDue = false;
    QTimer m_rest;
};

} // namespace copydesk
