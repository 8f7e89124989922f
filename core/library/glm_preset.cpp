#include "core/library/glm_preset.h"

#include "core/library/database.h"
#include "core/library/models.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

const QString GlmPresetSetting = u"glm_preset"_s;

qint64 presetOn(Database &database, qint64 model)
{
    return database.integer("SELECT key FROM models WHERE kind = 'preset' AND fingerprint = ?", model);
}

} // namespace

bool usesPapersGlm(Database &database)
{
    return database.setting(GlmPresetSetting) == u"paper";
}

void setUsesPapersGlm(Database &database, bool uses)
{
    database.setSetting(GlmPresetSetting, uses ? u"paper"_s : u"model"_s);
}

QString papersGlmNotice()
{
    return u"Quality uses the paper's Table 3, standardised against the active model's reference articles."_s;
}

qint64 scoringModel(Database &database)
{
    const qint64 active = activeModel(database, ModelKind::Aspects);
    return usesPapersGlm(database) ? presetOn(database, active) : active;
}

qint64 enterPresetOn(Database &database, qint64 model)
{
    if (presetOn(database, model) == 0 && !database.isReadOnly()) {
        database.run("INSERT OR IGNORE INTO models (kind, fingerprint, made_at, description, report) VALUES "
                     "('preset', ?, ?, ?, '{}')",
                     model, QDateTime::currentMSecsSinceEpoch(), papersGlmNotice());
    }
    return presetOn(database, model);
}

} // namespace copydesk
