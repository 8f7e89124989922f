#include "core/importing/article_import.h"
#include "core/importing/dwell_import.h"
#include "core/importing/impression_import.h"
#include "core/importing/rating_import.h"
#include "core/library/catalogue.h"
#include "core/library/database.h"
#include "core/library/fields.h"
#include "core/library/texts.h"
#include "tests/fuzz/target.h"

using namespace Qt::StringLiterals;

namespace copydesk::fuzz {
namespace {

using Importer = void (*)(ImportRun &);

void ignoreProgress(const QString & /*stage*/, qint64 /*done*/, qint64 /*total*/) {}

ImportOutcome importInto(Database &database, ImportKind kind, Importer importer, const QString &path)
{
    ImportRun run(database, kind, path, {.createsArticles = true}, ignoreProgress);
    run.perform(importer);
    return run.outcome();
}

struct SmallLibrary : Database {
    SmallLibrary()
        : Database(scratchPath(u"a.copydesk"_s))
    {
        importInto(*this, ImportKind::Articles, importArticles,
                   scratchFile(u"articles.csv"_s, "id,url,title,body\n"
                                                  "a1,/dam,Gate fails at the dam,The river gate failed.\n"
                                                  "N1,/ferry,Ferry returns,It sails on Monday.\n"
                                                  "7,,Café shuts,Its lease ran out.\n"));
        updateSearchIndex(*this, ignoreProgress);
    }
};

Database &smallLibrary()
{
    static SmallLibrary library;
    return library;
}

/// What is imported can be shown, and importing it again adds nothing. The library is left as it was.
void importTwice(ImportKind kind, Importer importer, const QString &path)
{
    Database &database = smallLibrary();
    database.rehearse([&] {
        importInto(database, kind, importer, path);
        require(importInto(database, kind, importer, path).added == 0);
        const Catalogue catalogue = Catalogue::load(database);
        for (const Entry &entry : catalogue.entries) {
            for (const Field &field : fields())
                field.shownFor(entry);
        }
    });
}

/// The first line is the file's name, which tells its format.
template <ImportKind Kind, Importer Import>
void importNamedFile(const QByteArray &bytes)
{
    static const QStringList names{u"a.csv"_s, u"a.tsv"_s, u"a.json"_s, u"a.ratings"_s};
    const qsizetype start = bytes.indexOf('\n') + 1;
    if (const QString name = QString::fromUtf8(bytes.first(start)).trimmed(); names.contains(name))
        importTwice(Kind, Import, scratchFile(name, bytes.sliced(start)));
}

/// No words are a bad query, so here even an Error is a fault.
void search(const QByteArray &bytes)
{
    const Target query = [](const QByteArray &words) {
        require(std::ranges::is_sorted(searchTexts(smallLibrary(), QString::fromUtf8(words))));
    };
    require(feed(query, bytes).isEmpty());
}

} // namespace

Targets importTargets()
{
    using enum ImportKind;
    return {
        {u"articles"_s, importNamedFile<Articles, importArticles>},
        {u"ratings"_s, importNamedFile<Ratings, importRatings>},
        {u"dwell"_s, importNamedFile<Dwell, importDwell>},
        {u"impressions"_s, importNamedFile<Impressions, importImpressions>},
        {u"search"_s, search},
    };
}

} // namespace copydesk::fuzz
