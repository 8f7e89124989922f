#include "core/scoring/active_model.h"

#include "core/dwell/active_dwell.h"
#include "core/error.h"
#include "core/library/glm_preset.h"
#include "core/scoring/model_file.h"
#include "core/scoring/model_report.h"
#include "core/scoring/papers_preset.h"
#include "core/scoring/scorer.h"

#include <QFile>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

std::vector<qint64> activeModelKeys(Database &database)
{
    std::vector<qint64> keys;
    keys.reserve(ModelKinds.size() + 1);
    for (const ModelKind kind : ModelKinds)
        keys.push_back(activeModel(database, kind));
    keys.push_back(usesPapersGlm(database) ? 1 : 0);
    return keys;
}

} // namespace

LibraryModel loadBaseModel(Database &database, const QString &folder)
{
    const ModelFile file = readModel(folder);
    Model model = modelFrom(file, folder);
    const Report report{u"The general model, which retraining starts from."_s, {weightsSection(model)}};
    return {addModel(database, ModelKind::Aspects, file.fingerprint(), file.description, report, {}),
            std::move(model)};
}

LibraryModel loadActiveModel(Database &database, const QString &baseFolder)
{
    const qint64 active = activeModel(database, ModelKind::Aspects);
    QString notice;
    if (const QByteArray bytes = modelFile(database, active); !bytes.isEmpty()) {
        const QString name = versionName(active);
        try {
            return {active, modelFrom(ModelFile::fromBytes(bytes, name), name)};
        } catch (const Error &failure) {
            notice = messageOf(failure) + u" Until then, the general model scores in its place."_s;
        }
    }

    LibraryModel base = loadBaseModel(database, baseFolder);
    base.notice = notice;
    if (base.key != active && !database.isReadOnly()) {
        database.transact([&] {
            if (activeModel(database, ModelKind::Aspects) != active) // Another process has just chosen one.
                return;
            setActiveModel(database, ModelKind::Aspects, base.key);
            database.setSetting(ModelNoticeSetting, notice);
        });
    }
    return base;
}

LibraryModel loadScoringModel(Database &database, const QString &baseFolder)
{
    LibraryModel active = loadActiveModel(database, baseFolder);
    if (!usesPapersGlm(database))
        return active;
    return {enterPresetOn(database, active.key), withPapersGlm(std::move(active.model)), active.notice};
}

QString adoptActiveModels(Scorer &scorer, Database &database, const QString &baseFolder)
{
    LibraryModel active = loadScoringModel(database, baseFolder);
    scorer.setModel(std::move(active.model));
    return (active.notice + u' ' + adoptActiveDwell(scorer, database)).trimmed();
}

ActiveModelWatch::ActiveModelWatch(QString libraryPath, QString baseFolder)
    : m_libraryPath(std::move(libraryPath))
    , m_baseFolder(std::move(baseFolder))
{
}

bool ActiveModelWatch::update(Scorer &scorer)
{
    if (!QFile::exists(m_libraryPath)) // One that has been moved must not be made anew.
        return false;
    try {
        Database &database = m_database ? *m_database : m_database.emplace(m_libraryPath);
        database.catchUp();
        if (activeModelKeys(database) == m_activeKeys)
            return false;
        const qint64 before = activeModel(database, ModelKind::Aspects);
        m_activeKeys = activeModelKeys(database);
        m_notice = adoptActiveModels(scorer, database, m_baseFolder);
        // Where adopting has itself made the base model active, that is no further change.
        if (const qint64 now = activeModel(database, ModelKind::Aspects);
            now != before && modelFile(database, now).isEmpty())
            m_activeKeys.front() = now;
        return true;
    } catch (const std::exception &failure) {
        m_activeKeys.clear();
        // Why a library cannot be opened at all, the window says itself.
        const QString notice =
            u"The library's own models are not in use. "_s
            + (m_database ? messageOf(failure) : u"The general one scores in their place."_s);
        return std::exchange(m_notice, notice) != notice;
    }
}

} // namespace copydesk
