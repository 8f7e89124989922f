#pragma once

#include "core/library/imports.h"

#include <QObject>
#include <QPointer>

#include <optional>

namespace copydesk {

class Job;
class Workspace;

/// Files that one run of `copydesk-cli import` reads in the same way.
struct ImportBatch {
    QStringList options;
    QStringList sources;
};

/// The files of an import, how the worker would read each, and the user's corrections. A correction holds for
/// every file with the same columns. Previews are made one at a time, the current file's first.
class ImportPlan : public QObject
{
    Q_OBJECT

public:
    struct Corrections {
        QMap<QString, QString> columns;
        QString dates;
        QString unit;
    };

    struct File {
        QString source;
        QStringList names; ///< Of its columns, once a preview has shown them.
        std::optional<ImportPreview> preview;

        bool hasProblem() const { return preview && !preview->problem.isEmpty(); }
    };

    ImportPlan(Workspace &workspace, ImportKind kind, const QStringList &sources, QObject *parent);
    ~ImportPlan() override;

    ImportKind kind() const { return m_kind; }
    void setKind(ImportKind kind);
    /// What a file that makes poor articles would be better imported as.
    std::optional<ImportKind> likelierKind() const { return m_likelierKind; }
    void setCreatesArticles(bool creates);

    const QList<File> &files() const { return m_files; }
    const File &current() const { return m_files.at(m_current); }
    void setCurrent(qsizetype file);

    /// Of the current file.
    Corrections corrections() const { return m_corrections.value(current().names); }
    void correct(const Corrections &corrections);

    bool canImport() const;
    /// Files with a problem come last, since it may be only that they need another's articles.
    QList<ImportBatch> batches() const;

Q_SIGNALS:
    void changed();

private:
    QStringList optionsFor(const File &file) const;
    bool doubtsKind() const;
    void restart();
    void previewNext();
    void preview(qsizetype index);
    void tryOtherKind();
    void ask(const QStringList &options, const QString &source,
             const std::function<void(const ImportPreview &)> &take);
    void stopAsking();

    Workspace &m_workspace;
    ImportKind m_kind;
    QList<File> m_files;
    qsizetype m_current = 0;
    QHash<QStringList, Corrections> m_corrections; ///< By the names of a file's columns.
    bool m_createsArticles = false;
    QList<ImportKind> m_kindsToTry{ImportKind::Dwell, ImportKind::Ratings, ImportKind::Impressions};
    std::optional<ImportKind> m_likelierKind;
    QPointer<Job> m_job;
};

} // namespace copydesk
