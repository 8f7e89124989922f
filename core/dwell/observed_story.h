#pragma once

#include "core/dwell/observed_sections.h"
#include "core/dwell/observed_tally.h"

namespace copydesk {

/// What readers did with one story, beside its section.
struct ObservedStory {
    DwellTally tally; ///< It has no visits if nothing was imported for the story.
    double q = NAN;
    QString measure;
    SectionDwell section;

    static ObservedStory of(Database &database, qint64 article);

    /// "q 5.4 (5.2 to 5.6) from 1,204 visits"
    QString headline() const;
    /// How that stands in the section, and what to beware of.
    QString comment() const;
};

} // namespace copydesk
