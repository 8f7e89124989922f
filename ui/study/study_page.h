#pragma once

#include "core/library/kept_study.h"
#include "ui/page.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace copydesk {

class JobBar;
class Notice;
class ReportView;

/// The paper's tables on the library's own ratings. It shows the last study, and makes the first unasked.
class StudyPage : public Page
{
    Q_OBJECT

public:
    explicit StudyPage(Workspace &workspace, QWidget *parent = nullptr);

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
    void exportText();

    QComboBox *m_preset;
    QPushButton *m_export;
    QPushButton *m_run;
    QLabel *m_madeAt;
    Notice *m_notice;
    JobBar *m_jobBar;
    QWidget *m_contents;
    ReportView *m_view;
    QWidget *m_invitation;
    StudyState m_state;
    QString m_failure;
    bool m_hasRun = false;
};

} // namespace copydesk
