#pragma once

#include "core/library/kept_study.h"
#include "ui/page.h"

class QComboBox;
class QLabel;
class QToolButton;

namespace copydesk {

class JobBar;
class Notice;
class ReportView;
class SectionTabs;

/// The paper's tables on the library's own ratings. It shows the last study, and makes the first unasked.
class StudyPage : public Page
{
    Q_OBJECT

public:
    explicit StudyPage(Workspace &workspace, QWidget *parent = nullptr);

    void openFiles(const QStringList &paths) override;

protected:
    void refresh() override;
    void showEvent(QShowEvent *event) override;

private:
    QLayout *topRow();
    QWidget *invitation();
    void showState(const StudyState &state);
    void showReport(const Report &report);
    void showFailure(const QString &reason);
    void updateControls();
    void runStudy();
    void choosePreset(bool usesPaper);
    void savePreset(bool usesPaper);

    QComboBox *m_preset;
    QToolButton *m_export;
    QToolButton *m_run;
    QLabel *m_madeAt;
    Notice *m_notice;
    JobBar *m_jobBar;
    ReportView *m_view;
    SectionTabs *m_contents;
    QWidget *m_invitation;
    StudyState m_state;
    QString m_failure;
    bool m_hasRun = false;
};

} // namespace copydesk
