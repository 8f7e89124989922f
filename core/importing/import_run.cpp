#include "core/importing/import_run.h"

#include "core/assessment/phrasing.h"
#include "core/digest.h"
#include "core/dwell/observed_dwell.h"
#include "core/error.h"
#include "core/importing/article_versions.h"
#include "core/json.h"
#include "core/library/database.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// Those whose rows carry the key of an import, but for the articles' own.
constexpr std::array TaggedTables{"ratings", "assignments", "dwell", "impressions", "earlier_reads"};

bool hasRowsOf(Database &database, qint64 import)
{
    const auto hasRows = [&](const std::string &table) {
        return database.integer("SELECT EXISTS (SELECT 1 FROM " + table + " WHERE import = ?)", import) != 0;
    };
    return import != 0 && (hasRows("articles") || std::ranges::any_of(TaggedTables, hasRows));
}

void takeBackAfter(const std::exception &failure, Database &database, qint64 import)
{
    try {
        // The key is not there if the transaction that made it was rolled back.
        if (import != 0 && database.integer("SELECT count(*) FROM imports WHERE key = ?", import) > 0)
            undoImport(database, import);
    } catch (const Error &) { // As on a full disk.
        throw Error(
            messageOf(failure)
            + u" Part of the file is in the library: import it again to go on, or undo the import."_s);
    }
}

QString recordedNameOf(const QString &source)
{
    return isWebAddress(source) ? source : QFileInfo(source).absoluteFilePath();
}

} // namespace

ImportRun::ImportRun(Database &database, ImportKind kind, QString source, ImportOptions options,
                     Progress progress, std::function<void(const Table &, const QString &)> onRejected)
    : m_database(database)
    , m_kind(kind)
    , m_source(std::move(source))
    , m_options(std::move(options))
    , m_progress(std::move(progress))
    , m_onRejected(std::move(onRejected))
{
}

qint64 ImportRun::key()
{
    if (m_outcome.key == 0) {
        m_outcome.key =
            m_database.insert("INSERT INTO imports (kind, source, started_at) VALUES (?, ?, ?)",
                              keyOf(m_kind), recordedNameOf(m_source), QDateTime::currentMSecsSinceEpoch());
    }
    return m_outcome.key;
}

void ImportRun::chooseColumns(Table &table, const ColumnChoices &guesses)
{
    constexpr int PreviewRows = 20;
    constexpr int PreviewCharacters = 200;
    const QStringList &names = table.about().names;
    const bool fillsPreview = m_options.isPreview && m_preview.columns.empty();
    m_columnsSetting =
        u"columns.%1.%2"_s.arg(keyOf(m_kind), digestText(digestOf(names.join(u'\n').toLower())));
    const QJsonObject remembered = jsonObjectFrom(m_database.setting(m_columnsSetting));
    m_choices = guesses;
    for (const Column &column : table.columns()) {
        if (remembered.contains(column.key))
            m_choices[column.key] = remembered[column.key].toString();
    }
    m_choices.insert(m_options.columns);
    table.choose(m_choices);

    if (fillsPreview) {
        while (m_preview.rows.size() < PreviewRows && table.next()) {
            for (QString &cell : m_preview.rows.emplace_back(table.allCells()))
                cell = cell.left(PreviewCharacters).simplified();
        }
        m_preview.names = names;
        for (const Column &column : table.columns())
            m_preview.columns.push_back({column.key, table.nameOf(column.key)});
    }
    for (const QString &text : table.about().notices)
        notice(text);
    table.requireColumns();
}

void ImportRun::passOver(const QString &columnKey)
{
    const auto column = std::ranges::find(m_preview.columns, columnKey, &ImportPreview::Column::key);
    if (column != m_preview.columns.end())
        column->name.clear();
}

void ImportRun::notice(const QString &text)
{
    if (!m_outcome.notices.contains(text))
        m_outcome.notices += text;
}

void ImportRun::reject(const Table &row, const QString &reason)
{
    reject(row.place(), reason);
    if (m_onRejected)
        m_onRejected(row, reason);
}

void ImportRun::reject(const QString &place, const QString &reason)
{
    constexpr int MostListed = 20;
    ++m_outcome.rejected;
    if (m_outcome.rejections.size() < MostListed)
        m_outcome.rejections += place + u": "_s + reason;
}

void ImportRun::rejectUnlisted(const Table &row, const QString &reason)
{
    ++m_outcome.rejected;
    if (m_onRejected)
        m_onRejected(row, reason);
}

void ImportRun::reportProgress(const Table &table)
{
    constexpr int Often = 256;
    if (table.number() < Often || table.number() % Often == 0) {
        const double share = table.shareRead();
        m_progress(u"Reading %1"_s.arg(QFileInfo(m_source).fileName()), table.number(),
                   share > 0 ? std::llround(static_cast<double>(table.number()) / share) : 0);
    }
}

void ImportRun::perform(const std::function<void(ImportRun &)> &importer)
{
    try {
        m_progress(u"Opening %1"_s.arg(QFileInfo(m_source).fileName()), 0, 0);
        importer(*this);
    } catch (const std::exception &failure) {
        if (!m_options.isPreview) {
            takeBackAfter(failure, m_database, m_outcome.key);
            throw;
        }
        m_preview.problem = messageOf(failure);
        if (const auto *question = dynamic_cast<const Question *>(&failure))
            m_preview.question = question->option();
    }
    m_preview.notices = m_outcome.notices + m_outcome.rejections;
    if (m_options.isPreview)
        return;

    m_database.transact([&] {
        if (!m_options.columns.isEmpty()) {
            QJsonObject choices;
            for (const auto &[key, name] : m_choices.asKeyValueRange())
                choices[key] = name;
            m_database.setSetting(m_columnsSetting, jsonText(choices));
        }
        if (m_outcome.added + m_outcome.updated == 0 && !hasRowsOf(m_database, m_outcome.key))
            m_database.run("DELETE FROM imports WHERE key = ?", std::exchange(m_outcome.key, 0));
        m_database.run("UPDATE imports SET outcome = ? WHERE key = ?", m_outcome.countsText(), m_outcome.key);
        m_database.run("UPDATE imports SET outcome = 'Interrupted, and finished by a later import.' "
                       "WHERE outcome IS NULL AND kind = ? AND source = ?",
                       keyOf(m_kind), recordedNameOf(m_source));
    });
}

QString undoImport(Database &database, qint64 key)
{
    const QString source = database.strings("SELECT source FROM imports WHERE key = ?", key).value(0);
    if (source.isEmpty())
        throw Error(u"The library has no import %1. See: imports list"_s.arg(key));
    database.transact([&] {
        database.run("UPDATE imports SET outcome = 'Partly undone. Undo it again to finish.' WHERE key = ?",
                     key);
        const bool hadDwell = database.run("DELETE FROM dwell WHERE import = ?", key) > 0;
        for (const std::string table : TaggedTables)
            database.run("DELETE FROM " + table + " WHERE import = ?", key);
        database.run("DELETE FROM dwell_overlaps WHERE ? IN (import, other)", key);
        // What is derived from those tables is rebuilt here.
        if (hadDwell)
            rebuildObserved(database);
    });
    const qint64 kept = removeVersionsOf(database, key);
    database.run("DELETE FROM imports WHERE key = ?", key);
    const QString done = u"The import of %1 is undone."_s.arg(QFileInfo(source).fileName());
    return kept == 0 ? done
                     : u"%1 Kept %2 that ratings, dwell or click logs rest on."_s.arg(
                           done, countText(kept, u"article"_s, u"articles"_s));
}

} // namespace copydesk
