#pragma once

#include "core/formats/table.h"
#include "core/formats/values.h"
#include "core/library/imports.h"
#include "core/progress.h"

namespace copydesk {

/// What the user asked of an import.
struct ImportOptions {
    ColumnChoices columns;
    DateOrder dates = DateOrder::Unknown;
    QString unit;                 ///< Of dwell times, or nothing.
    bool createsArticles = false; ///< From the headlines or text in an analytics export.
    bool isPreview = false;
};

/// The bookkeeping of one file's import: its key, its columns, and what became of each row.
class ImportRun
{
public:
    ImportRun(Database &database, ImportKind kind, QString source, ImportOptions options, Progress progress,
              std::function<void(const Table &row, const QString &reason)> onRejected = {});

    Database &database() const { return m_database; }
    const QString &source() const { return m_source; }
    const ImportOptions &options() const { return m_options; }
    ImportOutcome &outcome() { return m_outcome; }
    const ImportPreview &preview() const { return m_preview; }

    /// What tags everything that this import stores. The first call records the import.
    qint64 key();

    /// Settles the table's columns, by the user's choices or those remembered for such files. Then
    /// throws Error if a needed one is missing. The first table of a run is what the preview shows, so
    /// for a preview this reads its first rows: open the file again to read all of it.
    /// `guesses` yield to both.
    void chooseColumns(Table &table, const ColumnChoices &guesses = {});
    const ColumnChoices &choices() const { return m_choices; }
    /// Keeps a column that was recognised, but will not be read, out of the preview.
    void passOver(const QString &columnKey);

    void notice(const QString &text);
    void reject(const Table &row, const QString &reason);
    void reject(const QString &place, const QString &reason);
    /// For rows that a notice sums up, and that would crowd the others out of the list.
    void rejectUnlisted(const Table &row, const QString &reason);

    /// Cheap enough for every row. May throw Cancelled.
    void reportProgress(const Table &table);
    const Progress &progress() const { return m_progress; }

    /// Calls the importer. If that throws, whatever it stored is undone; a preview keeps the message
    /// instead. An importer stores nothing for a preview, and commits in short batches otherwise.
    void perform(const std::function<void(ImportRun &)> &importer);

private:
    Database &m_database;
    ImportKind m_kind;
    QString m_source;
    ImportOptions m_options;
    Progress m_progress;
    std::function<void(const Table &, const QString &)> m_onRejected;
    ImportOutcome m_outcome;
    ImportPreview m_preview;
    QString m_columnsSetting;
    ColumnChoices m_choices;
};

/// Takes back all that an import stored, but for articles that something else has come to rest on.
/// Returns a sentence on what it did. Throws Error if there is no such import.
QString undoImport(Database &database, qint64 key);

} // namespace copydesk
