#pragma once

#include "core/dwell/observed_story.h"
#include "core/importing/article_import.h"
#include "core/importing/dwell_import.h"
#include "core/library/database.h"
#include "tests/support/support.h"

namespace copydesk::test {

/// A library of three stories, to which exports are added.
class Newsroom
{
public:
    Newsroom()
    {
        import(
            importArticles, ImportKind::Articles, QStringLiteral("stories.csv"),
            "id,title,url,section\n007,Café shuts after forty years,https://x.example/news/cafe-shuts/,News\n"
            "a,Dam’s gates open at last,https://x.example/dam/,News\nb,Mayor quits over "
            "parking,https://x.example/?p=12,Politics\n",
            {});
    }

    ImportOutcome add(const QByteArray &contents, const QString &name = QStringLiteral("export.csv"),
                      const ImportOptions &options = {})
    {
        return import(importDwell, ImportKind::Dwell, name, contents, options);
    }

    ObservedStory story(const char *id)
    {
        return ObservedStory::of(
            database, database.integer("SELECT key FROM articles WHERE id = ?", QString::fromLatin1(id)));
    }
    double visits(const char *id) { return story(id).tally.visits; }
    double meanSeconds(const char *id) { return story(id).tally.seconds / visits(id); }

    Scratch scratch;
    Database database{scratch.filePath(QStringLiteral("desk.copydesk"))};

private:
    ImportOutcome import(void (*importer)(ImportRun &), ImportKind kind, const QString &name,
                         const QByteArray &contents, const ImportOptions &options)
    {
        ImportRun run(database, kind, scratch.write(name, contents), options,
                      [](const QString &, qint64, qint64) {});
        run.perform(importer);
        return run.outcome();
    }
};

} // namespace copydesk::test
