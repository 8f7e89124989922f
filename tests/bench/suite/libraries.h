#pragma once

#include "tests/bench/suite/inputs.h"

namespace copydesk::bench {

/// The libraries that the features start from, made of the inputs by the real commands. Each method makes its
/// library the first time, and returns the path.
class Libraries
{
public:
    explicit Libraries(const Inputs &inputs);

    const Inputs &inputs() const { return m_inputs; }

    // These two give one path, for one run at a time.
    QString empty() const;
    QString copyOf(const QString &library) const;

    QString unscored(qint64 articles) const;
    /// With borrowed scores, since scoring so many would take half an hour.
    QString unindexed(qint64 articles) const;
    /// Scored and indexed, as are all that follow.
    QString archive(qint64 articles) const;
    QString rated(qint64 articles) const;
    QString withDwell(qint64 articles) const;
    QString withClicks(qint64 impressions) const;
    QString withRecommender(qint64 impressions) const;

    /// The ratings of rated(), as one desk sends them to another.
    QString teamFile(qint64 articles) const;

private:
    /// What a command makes of a copy of the library.
    QString derived(const QString &name, qint64 size, const QString &library,
                    const QStringList &command) const;

    const Inputs &m_inputs;
};

} // namespace copydesk::bench
