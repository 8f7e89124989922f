#include "core/scoring/active_model.h"

#include "core/error.h"
#include "core/scoring/model_file.h"
#include "core/scoring/scorer.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

std::vector<qint64> activeModelKeys(Database &database)
{
    std::vector<qint64> keys;
    keys.reserve(ModelKinds.size());
    for (const ModelKind kind : ModelKinds)
        keys.push_back(activeModel(database, kind));
    return keys;
}

qint64 enterOutsideModel(Database &database, const ModelFile &file)
{
    return addModel(database, ModelKind::Aspects, file.fingerprint(), file.description, {}, {});
}

} // namespace

qint64 enterBaseModel(Database &database, const QString &folder)
{
    return enterOutsideModel(database, readModelFolder(folder));
}

ActiveModel loadActiveModel(Database &database, const QString &baseFolder)
{
    const qint64 active = activeModel(database, ModelKind::Aspects);
    QString notice;
    if (const QByteArray bytes = modelFile(database, active); !bytes.isEmpty()) {
        const QString name = u"Version %1 of the library's models"_s.arg(active);
        try {
            return {active, modelFrom(ModelFile::fromBytes(bytes, name), name)};
        } catch (const Error &failure) {
            notice = messageOf(failure) + u" Until then, the general model scores in its place."_s;
        }
    }

    const ModelFile file = readModelFolder(baseFolder);
    Model model = modelFrom(file, baseFolder);
    const qint64 key = enterOutsideModel(database, file);
    if (key != active) {
        database.transact([&] {
            if (activeModel(database, ModelKind::Aspects) != active) // Another process has just chosen one.
                return;
            setActiveModel(database, ModelKind::Aspects, key);
            database.setSetting(ModelNoticeSetting, notice);
        });
    }
    return {key, std::move(model), notice};
}

QString adoptActiveModels(Scorer &scorer, Database &database, const QString &baseFolder)
{
    ActiveModel active = loadActiveModel(database, baseFolder);
    scorer.setModel(std::move(active.model));
    return active.notice;
}

ActiveModelWatch::ActiveModelWatch(QString libraryPath, QString baseFolder)
    : m_libraryPath(std::move(libraryPath))
    , m_baseFolder(std::move(baseFolder))
{
}

bool ActiveModelWatch::update(Scorer &scorer)
{
    if (m_libraryPath.isEmpty())
        return false;
    try {
        Database &database = m_database ? *m_database : m_database.emplace(m_libraryPath);
        if (activeModelKeys(database) == m_activeKeys)
            return false;
        const qint64 before = activeModel(database, ModelKind::Aspects);
        m_activeKeys = activeModelKeys(database);
        m_notice = adoptActiveModels(scorer, database, m_baseFolder);
        // Where adopting has itself made the base model active, that is no further change.
        if (const qint64 now = activeModel(database, ModelKind::Aspects); now != before && modelFile(database, now).isEmpty())
            m_activeKeys.front() = now;
        return true;
    } catch (const std::exception &failure) {
        m_activeKeys.clear();
        const QString notice = u"The library's own models are not in use. "_s + messageOf(failure);
        return std::exchange(m_notice, notice) != notice;
    }
}

} // namespace copydesk
