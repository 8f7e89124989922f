#pragma once

#include "core/dwell/dwell_examples.h"
#include "core/statistics/bootstrap.h"

namespace copydesk {

class Database;

/// How the regression and its rivals fare on stories published after those that they learned from. The
/// later half is tested, in four folds, each by what was fitted on all before it.
struct DwellTrial {
    enum Contender : std::uint8_t { Fitted, Mean, Length, Ridge, General, ContenderCount };

    struct Fold {
        std::size_t first = 0; ///< Among those tested.
        std::size_t count = 0;
    };

    std::size_t untested = 0; ///< The examples before the first fold.
    std::vector<Fold> folds;
    double highestQ = 0; ///< The paper's Q, by which it divides the absolute error.
    // These have an item for each story that was tested. A guess is NaN where it would be unfair.
    std::vector<double> observed;
    std::array<std::vector<double>, ContenderCount> guesses;
    // And these for each that has single visits: the bits needed for a visit's bin.
    std::vector<double> fittedBits;
    std::vector<double> pooledBits;

    /// The general estimate is not judged on `generalHeadlines`, from which it learned.
    static DwellTrial of(Database &database, DwellExamples examples, const QSet<qint64> &generalHeadlines,
                         const Progress &progress, const CurvePoint &curve);

    static QString nameOf(Contender contender);
    /// The normalised absolute error of each guess.
    std::vector<double> errorsOf(Contender contender) const;
    /// By how much the regression's error is lower, on the stories that both guessed.
    Interval gainOver(Contender contender) const;
};

} // namespace copydesk
