#pragma once

#include "core/importing/import_run.h"
#include "core/importing/impression_layouts.h"
#include "core/library/click_logs.h"

#include <unordered_map>

namespace copydesk {

/// Reads what the cells of a click log mean, and counts those that mean nothing.
class LogCells
{
public:
    /// Looks through the file for how it writes dates and numbers. Throws Question.
    LogCells(ImportRun &run, LogLayout layout);

    /// The key of the article with that id or address, or 0.
    qint32 article(std::string_view id, std::string_view headline = {});
    /// The pseudonym of an id that is not empty.
    qint64 reader(std::string_view id);
    std::optional<qint64> moment(std::string_view cell) const { return m_dates.moment(cell); }
    /// NaN if there are none.
    float seconds(std::string_view cell);
    std::optional<bool> isClicked(std::string_view cell) const;

    /// Throws Error if the log names articles and the library has none of them.
    void reportWhatWasLeftOut() const;

private:
    void learnStyles(LogLayout layout);
    qint32 lookUp(const QString &id, std::string_view headline);

    ImportRun &m_run;
    std::optional<ReaderPseudonyms> m_pseudonyms;
    std::string m_lastReader;
    qint64 m_lastPseudonym = 0;
    DateStyle m_dates;
    NumberStyle m_numbers;
    double m_secondsPerUnit = 1;
    std::unordered_map<qint64, qint32> m_articles; ///< By the digests of their ids.
    qint64 m_unknownArticles = 0;
    qint64 m_unknownMentions = 0;
    QString m_firstUnknown;
    qint64 m_badSeconds = 0;
};

} // namespace copydesk
