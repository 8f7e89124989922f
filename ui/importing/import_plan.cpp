#include "ui/importing/import_plan.h"

#include "ui/workspace.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

QStringList importOf(ImportKind kind)
{
    return {u"import"_s, keyOf(kind), u"--format=json"_s};
}

bool hasColumn(const ImportPreview &preview, const QString &key)
{
    const auto column = std::ranges::find(preview.columns, key, &ImportPreview::Column::key);
    return column != preview.columns.end() && !column->name.isEmpty();
}

bool makesPoorArticles(const ImportPlan::File &file)
{
    return file.preview && !file.names.isEmpty()
           && !(hasColumn(*file.preview, u"title"_s) && hasColumn(*file.preview, u"body"_s));
}

bool isOfKind(const ImportPreview &preview, ImportKind kind)
{
    // A click log's import also takes tables of articles, and refuses a log whose articles are not in yet.
    if (kind == ImportKind::Impressions)
        return hasColumn(preview, u"user"_s) && hasColumn(preview, u"time"_s);
    return preview.problem.isEmpty() || !preview.question.isEmpty();
}

} // namespace

ImportPlan::ImportPlan(Workspace &workspace, ImportKind kind, const QStringList &sources, QObject *parent)
    : QObject(parent)
    , m_workspace(workspace)
    , m_kind(kind)
{
    for (const QString &source : sources)
        m_files += File{source};
    previewNext();
}

ImportPlan::~ImportPlan()
{
    stopAsking();
}

void ImportPlan::setKind(ImportKind kind)
{
    m_kind = kind;
    m_corrections.clear();
    m_kindsToTry.clear();
    m_likelierKind.reset();
    for (File &file : m_files)
        file = {file.source};
    restart();
}

void ImportPlan::setCreatesArticles(bool creates)
{
    m_createsArticles = creates;
    for (File &file : m_files)
        file.preview.reset();
    restart();
}

void ImportPlan::setCurrent(qsizetype file)
{
    m_current = file;
    restart();
}

void ImportPlan::correct(const Corrections &corrections)
{
    m_corrections[current().names] = corrections;
    for (File &file : m_files) {
        if (file.names == current().names)
            file.preview.reset();
    }
    restart();
}

bool ImportPlan::canImport() const
{
    return current().preview && !doubtsKind() && std::ranges::any_of(m_files, [](const File &file) {
               return file.preview && !file.hasProblem();
           });
}

QList<ImportBatch> ImportPlan::batches() const
{
    QList<File> files = m_files;
    std::ranges::stable_sort(files, {}, &File::hasProblem);
    QList<ImportBatch> batches;
    bool hadProblem = false;
    for (const File &file : std::as_const(files)) {
        const bool isFirstProblem = !std::exchange(hadProblem, file.hasProblem()) && file.hasProblem();
        if (batches.isEmpty() || isFirstProblem || batches.last().options != optionsFor(file))
            batches += ImportBatch{optionsFor(file)};
        batches.last().sources += file.source;
    }
    return batches;
}

QStringList ImportPlan::optionsFor(const File &file) const
{
    const auto [columns, dates, unit] = m_corrections.value(file.names);
    QStringList options = importOf(m_kind);
    for (const auto &[key, name] : columns.asKeyValueRange())
        options += u"--column=%1=%2"_s.arg(key, name);
    if (!dates.isEmpty())
        options += u"--dates="_s + dates;
    if (!unit.isEmpty())
        options += u"--unit="_s + unit;
    if (m_createsArticles && m_kind == ImportKind::Dwell)
        options += u"--create-articles"_s;
    return options;
}

bool ImportPlan::doubtsKind() const
{
    return m_kind == ImportKind::Articles && !m_kindsToTry.isEmpty() && makesPoorArticles(current());
}

void ImportPlan::restart()
{
    stopAsking();
    previewNext();
    Q_EMIT changed();
}

void ImportPlan::previewNext()
{
    constexpr qsizetype MostUnasked = 12; // Each takes a start of the worker, and a drop may hold hundreds.
    const auto isUnread = [](const File &file) { return !file.preview; };
    const qsizetype unread = std::ranges::find_if(std::as_const(m_files), isUnread) - m_files.cbegin();
    if (!current().preview)
        preview(m_current);
    else if (doubtsKind())
        tryOtherKind();
    else if (unread < std::min(MostUnasked, m_files.size()))
        preview(unread);
}

void ImportPlan::preview(qsizetype index)
{
    const QStringList options = optionsFor(m_files.at(index));
    ask(options, m_files.at(index).source, [this, index, options](const ImportPreview &preview) {
        File &file = m_files[index];
        if (!preview.names.isEmpty())
            file.names = preview.names;
        if (optionsFor(file) == options) // Otherwise it has the columns of a file that was corrected.
            file.preview = preview;
    });
}

void ImportPlan::tryOtherKind()
{
    // A table of headlines is most often from analytics. Of the others, a click log may hold reading times
    // too.
    const bool hasHeadlines = hasColumn(current().preview.value_or(ImportPreview()), u"title"_s);
    const ImportKind kind = hasHeadlines ? m_kindsToTry.first() : m_kindsToTry.last();
    ask(importOf(kind), current().source, [this, kind](const ImportPreview &preview) {
        m_kindsToTry.removeOne(kind);
        if (isOfKind(preview, kind)) {
            m_likelierKind = kind;
            m_kindsToTry.clear();
        }
    });
}

void ImportPlan::ask(const QStringList &options, const QString &source,
                     const std::function<void(const ImportPreview &)> &take)
{
    const auto finish = [this, take](const ImportPreview &preview) {
        take(preview);
        previewNext();
        Q_EMIT changed();
    };
    m_job = m_workspace.startJob(options + QStringList{u"--preview"_s, u"--"_s, source});
    connect(m_job, &Job::succeeded, this,
            [finish](const QJsonObject &result) { finish(importPreviewFromJson(result)); });
    connect(m_job, &Job::failed, this, [finish](const QString &reason) { finish({.problem = reason}); });
}

void ImportPlan::stopAsking()
{
    if (!m_job.isNull()) {
        m_job->disconnect(this);
        m_job->cancel();
    }
}

} // namespace copydesk
