#pragma once

#include "core/dwell/observed_tally.h"

#include <QStringList>

namespace copydesk {

class Database;

// Tools measure time in different ways, whose levels differ several times over. One measure is in use
// at once. A file that names none, which is the empty measure, counts with whichever that is.
inline constexpr QLatin1StringView EngagedTime("engaged time");
inline constexpr QLatin1StringView TimeOnPage("time on page");
inline constexpr QLatin1StringView DwellMeasureSetting("dwell_measure");

/// Those that the library's imports have named.
QStringList dwellMeasures(Database &database);
QString dwellMeasureInUse(Database &database);
/// Throws Error if no import has it.
void useDwellMeasure(Database &database, const QString &measure);

/// Those that count with the measure, by import.
std::vector<DwellRecord> dwellRecordsOf(Database &database, qint64 article, const QString &measure);
void storeDwellRecord(Database &database, qint64 article, const QString &measure, const DwellRecord &record);
ImportOverlaps importOverlaps(Database &database);

/// From the QualityRec paper's Table 1.
inline constexpr double PapersOffset = 1.65;
double approximateQ(double meanSeconds, double offset = PapersOffset);

/// Writes the story's row of "observed". Call approximateFromAverages() after the last.
void storeObserved(Database &database, qint64 article, const DwellTally &tally);
/// An average's q is log₂(1 + mean) less an offset, which is refitted on the stories with single visits.
void approximateFromAverages(Database &database);
/// Works all of "observed" out again from the records.
void rebuildObserved(Database &database);

/// Differs whenever an import, an undo or another measure may have changed "observed". Cheap.
QString observedMark(Database &database);

/// The visits to one story, as "observed" has them. There are none if it has no row.
DwellTally observedTally(Database &database, qint64 article);

} // namespace copydesk
