#pragma once

#include "core/library/imports.h"

#include <QDialog>
#include <QPointer>

class QCheckBox;
class QComboBox;
class QGridLayout;
class QLabel;
class QTableWidget;

namespace copydesk {

class Job;
class Notice;
class Workspace;

/// Shows how the worker would read a file, and lets the user correct that before anything is stored.
class ImportDialog : public QDialog
{
    Q_OBJECT

public:
    /// It previews the first source, and the choices hold for all.
    ImportDialog(Workspace &workspace, ImportKind kind, QStringList sources, QWidget *parent);

    /// Of copydesk-cli, for the import as it is now chosen.
    QStringList arguments(const QStringList &moreOptions) const;

private:
    QStringList options() const;
    void requestPreview();
    void present(const ImportPreview &preview);
    void showColumns(const ImportPreview &preview);
    void showRows(const ImportPreview &preview);

    Workspace &m_workspace;
    ImportKind m_kind;
    QStringList m_sources;
    QMap<QString, QString> m_choices;
    QPointer<Job> m_previewing;
    QGridLayout *m_columns;
    QTableWidget *m_rows;
    QLabel *m_notes;
    Notice *m_problem;
    QComboBox *m_dates;
    QComboBox *m_unit;
    QCheckBox *m_createsArticles;
    QPushButton *m_import = nullptr;
};

} // namespace copydesk
