#include "core/dwell/observed_story.h"

#include "core/assessment/phrasing.h"
#include "core/dwell/observed_dwell.h"
#include "core/library/database.h"
#include "core/library/fields.h"

using namespace Qt::StringLiterals;

namespace copydesk {

ObservedStory ObservedStory::of(Database &database, qint64 article)
{
    Cursor row = database.query(
        "SELECT q, section FROM observed JOIN articles ON key = article WHERE article = ?", article);
    if (!row.next())
        return {};
    return {observedTally(database, article), row.real(0), dwellMeasureInUse(database),
            SectionDwell::of(database, row.text(1))};
}

QString ObservedStory::headline() const
{
    const QString visits = countText(std::llround(tally.visits), u"visit"_s, u"visits"_s);
    if (!tally.hasBins())
        return u"q ≈ %1 from %2"_s.arg(scoreText(q), visits);
    return u"q %1 (%2 to %3) from %4"_s.arg(
        scoreText(q), scoreText(std::max(0.0, q - tally.margin())),
        scoreText(std::min(DwellHistogram::Bins - 1.0, q + tally.margin())), visits);
}

QString ObservedStory::comment() const
{
    QStringList sentences;
    if (section.stories > 0)
        sentences += u"Grey: %1, with a median q of %2."_s.arg(section.label(), scoreText(section.medianQ));
    if (!tally.hasBins())
        sentences += u"Approximate, from an average %1 of %2."_s.arg(
            measure.isEmpty() ? u"time"_s : measure, durationText(tally.seconds / tally.visits));
    if (tally.visits < FewestVisits)
        sentences += u"Too few visits to rank it by."_s;
    return sentences.join(u' ');
}

} // namespace copydesk
