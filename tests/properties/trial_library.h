#pragma once

#include "core/importing/article_import.h"
#include "core/importing/dwell_import.h"
#include "core/importing/impression_import.h"
#include "core/importing/rating_import.h"
#include "core/library/database.h"
#include "tests/support/support.h"

namespace copydesk::test {

/// One library serves all of a property's cases, since each is rehearsed and so taken back.
struct TrialLibrary {
    Scratch scratch;
    Database database{scratch.filePath(QStringLiteral("trial.copydesk"))};

    ImportOutcome import(ImportKind kind, const QString &path)
    {
        constexpr std::array Importers{importArticles, importRatings, importDwell, importImpressions};
        ImportRun run(database, kind, path, {}, [](const QString &, qint64, qint64) {});
        run.perform(Importers.at(static_cast<std::size_t>(kind)));
        return run.outcome();
    }

    ImportOutcome importCsv(ImportKind kind, const QString &csv)
    {
        return import(kind, scratch.write(QStringLiteral("in.csv"), csv.toUtf8()));
    }

    /// A line for each row, whatever its columns hold.
    std::vector<std::string> rowsOf(const std::string &query, int columns)
    {
        return database.collect(
            [columns](const Cursor &row) {
                std::string line;
                for (int column = 0; column < columns; ++column)
                    line.append(row.bytes(column).toByteArray().toStdString()).append("|");
                return line;
            },
            query);
    }
};

} // namespace copydesk::test
