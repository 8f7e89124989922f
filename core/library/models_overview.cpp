#include "core/library/models_overview.h"

#include "core/library/database.h"
#include "core/ratings/training_split.h"

using namespace Qt::StringLiterals;

namespace copydesk {

ModelsOverview ModelsOverview::load(Database &database)
{
    const TrainingSplit split = TrainingSplit::of(database);
    ModelsOverview overview{modelVersions(database),
                            database.setting(ModelNoticeSetting),
                            std::ssize(split.learned),
                            std::ssize(split.heldOut),
                            split.shortfall(TrainingSplit::FewestToCorrect),
                            split.shortfall(TrainingSplit::FewestToTrainAll) == 0,
                            database.integer("SELECT count(*) FROM observed")};
    overview.versions.push_back(
        {.kind = ModelKind::Dwell,
         .description = u"Fitted on public data, and not on your readers."_s,
         .report =
             {u"It can tell a longer read from a shorter one, but its times are not your site's. Import your own dwell times, and fit a model to them."_s},
         .isActive = activeModel(database, ModelKind::Dwell) == 0});
    return overview;
}

} // namespace copydesk
