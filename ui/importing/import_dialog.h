#pragma once

#include "ui/importing/import_plan.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QTabBar;

namespace copydesk {

class ImportPreviewView;
class Notice;

/// Shows how the worker would read each file, and lets the user correct that before anything is stored.
class ImportDialog : public QDialog
{
    Q_OBJECT

public:
    ImportDialog(Workspace &workspace, ImportKind kind, const QStringList &sources, QWidget *parent);

    const ImportPlan &plan() const { return m_plan; }

private:
    QLayout *makeHeading();
    QLayout *makeFooter();
    void setKind(ImportKind kind);
    void correct(QString ImportPlan::Corrections::*what, const QString &answer);
    void present();
    void showPreview(const ImportPreview &preview);
    void showQuestions(const QString &question);

    ImportPlan m_plan;
    QComboBox *m_kind;
    QTabBar *m_files;
    Notice *m_suggestion;
    ImportPreviewView *m_preview;
    QLabel *m_notes;
    Notice *m_problem;
    QComboBox *m_dates;
    QComboBox *m_unit;
    QCheckBox *m_createsArticles;
    QPushButton *m_import = nullptr;
};

} // namespace copydesk
