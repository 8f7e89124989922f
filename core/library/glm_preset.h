#pragma once

#include <QString>

namespace copydesk {

class Database;

/// Whether the library scores quality by the paper's Table 3 rather than by its active model's own GLM.
bool usesPapersGlm(Database &database);
void setUsesPapersGlm(Database &database, bool uses);

/// What has to be said wherever the preset is in use.
QString papersGlmNotice();

/// The key under which the scores in use are stored: the active aspect model's, or that of the preset
/// on it. It is 0 until one has been loaded.
qint64 scoringModel(Database &database);

/// The key for the scores of this aspect model with the preset. It is not among the library's versions.
qint64 enterPresetOn(Database &database, qint64 model);

} // namespace copydesk
