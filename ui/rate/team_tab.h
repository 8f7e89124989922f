#pragma once

#include "core/ratings/raters.h"
#include "ui/rate/rate_tab.h"

class QMenu;
class QPushButton;

namespace copydesk {

class AssignCard;
class JobBar;
class ProtocolCard;
class RowList;

/// The lead's side: the protocol, assignments going out, ratings coming back, and who counts.
class TeamTab : public RateTab
{
    Q_OBJECT

public:
    explicit TeamTab(Workspace &workspace, QWidget *parent = nullptr);

    void offerToAssign(const std::vector<qint64> &texts);

protected:
    void refresh() override;

private:
    QWidget *makeRatersCard();
    QMenu *makeExportMenu();
    void assign(const QStringList &arguments, const QByteArray &input);
    void presentChoice();
    void toggleExclusion();
    void release();

    AssignCard *m_assign;
    ProtocolCard *m_protocol;
    JobBar *m_job;
    RowList *m_list;
    QPushButton *m_exclude;
    QPushButton *m_release;
    std::vector<Rater> m_raters;
};

} // namespace copydesk
