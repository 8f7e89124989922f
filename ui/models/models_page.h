#pragma once

#include "core/library/models.h"
#include "ui/page.h"

class QLabel;
class QToolButton;

namespace copydesk {

class Job;
class Notice;
class ReportView;
class TrainingPanel;
class VersionsCard;
struct ModelsOverview;

/// Every version of the library's models with its report, and the ways to train, restore and exchange them.
class ModelsPage : public Page
{
    Q_OBJECT

public:
    explicit ModelsPage(Workspace &workspace, QWidget *parent = nullptr);

    void openFiles(const QStringList &paths) override;

protected:
    void refresh() override;

private:
    QWidget *makeKindsColumn();
    QLayout *makeVersionColumn();
    void showOverview(const ModelsOverview &overview);
    void choose(ModelKind kind, qint64 key);
    void showChosen();
    void enableButtons();

    void train(const QStringList &arguments, const QString &stepLabel, const QString &valueLabel);
    void activateChosen();
    void activate(ModelKind kind, qint64 key);
    void exportChosen();
    void importFile(const QString &path);
    /// Tells the user how it ends, and then shows the version that its result names.
    Job *startJob(const QStringList &arguments);

    std::vector<ModelVersion> m_versions;
    ModelVersion m_chosen;
    std::optional<qint64> m_wanted; ///< To be chosen as soon as the library shows it.
    QString m_libraryNotice;
    bool m_canRetrain = false;
    bool m_canTrainAll = false;
    bool m_hasDwell = false;

    std::array<VersionsCard *, ModelKinds.size()> m_cards{};
    QToolButton *m_retrain = nullptr;
    QToolButton *m_trainAll = nullptr;
    QToolButton *m_trainDwell = nullptr;
    Notice *m_notice;
    TrainingPanel *m_training;
    QLabel *m_kind;
    QLabel *m_title;
    QLabel *m_description;
    QToolButton *m_activate;
    QToolButton *m_export;
    ReportView *m_report;
};

} // namespace copydesk
