#include "core/recommend/log_articles.h"

#include "core/digest.h"
#include "core/error.h"
#include "core/library/database.h"
#include "core/library/texts.h"
#include "core/scoring/encoder_files.h"
#include "core/text/words.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// The scorer's middle layers keep a sentence's style. The last tells its subject better.
constexpr int SubjectLayer = 12;

/// Enough of the body for any preset.
QString openingOf(const Article &article, std::size_t words)
{
    constexpr int Characters = 2000;
    const QStringView start = QStringView(article.body).left(Characters);
    const std::vector<Span> found = findWords(start);
    return start.left(found.size() > words ? found[words].start : Characters).toString().simplified();
}

/// With the words of the body standing in for a missing one.
QString titleOf(const Article &article)
{
    constexpr int Words = 12;
    const QString title = article.title.isEmpty() ? openingOf(article, Words) : article.title.left(300);
    return title.isEmpty() ? u"?"_s : title;
}

void cacheSubjectVectors(Database &database, std::span<const qint64> texts, SentenceEncoder &encoder,
                         qint64 encoderKey)
{
    constexpr int WordsInOnePass = 80;
    QStringList passages;
    for (const qint64 text : texts) {
        const Article article = loadText(database, text);
        passages += titleOf(article);
        passages += article.body.isEmpty() ? passages.back()
                                           : passages.back() + u". "_s + openingOf(article, WordsInOnePass);
    }
    const auto encoded = encoder.encode(passages);
    database.transact([&] {
        for (std::size_t index = 0; index < texts.size(); ++index) {
            std::vector<float> vectors = encoded[2 * index]->values;
            if (const std::vector<float> &whole = encoded[2 * index + 1]->values; whole != vectors)
                vectors.insert(vectors.end(), whole.begin(), whole.end());
            database.run("REPLACE INTO subject_vectors VALUES (?, ?, ?)", texts[index], encoderKey,
                         Blob::of(vectors));
        }
    });
}

void addSubjectVectors(LogArticles &articles, Database &database, const EncoderSetup &setup,
                       const Progress &progress)
{
    constexpr std::size_t Batch = 256;
    constexpr std::size_t Width = 384;
    const qint64 encoderKey = digestOf(pinnedEncoder().revision, SubjectLayer);
    const std::vector<qint64> cached =
        database.keys("SELECT text FROM subject_vectors WHERE encoder = ? ORDER BY text", encoderKey);
    std::vector<qint64> missing;
    for (const Entry &entry : articles.entries) {
        if (!std::ranges::binary_search(cached, entry.text))
            missing.push_back(entry.text);
    }
    if (!missing.empty()) {
        SentenceEncoder encoder(setup);
        for (std::size_t start = 0; start < missing.size(); start += Batch) {
            progress(u"Reading the articles’ subjects"_s, static_cast<qint64>(start), std::ssize(missing));
            cacheSubjectVectors(database,
                                std::span(missing).subspan(start, std::min(Batch, missing.size() - start)),
                                encoder, encoderKey);
        }
    }
    for (const Entry &entry : articles.entries) {
        Cursor row = database.query("SELECT vectors FROM subject_vectors WHERE text = ?", entry.text);
        const auto vectors = row.next() ? row.numbers<float>(0) : std::vector<float>();
        if (vectors.size() < Width)
            throw Error(u"The article “%1” changed while it was being read. Try again."_s.arg(entry.id));
        articles.texts.titleVectors.append(std::span(vectors).first(Width));
        articles.texts.textVectors.append(std::span(vectors).last(Width));
    }
}

void addWordPieces(LogArticles &articles, Database &database, const QString &encoderFolder,
                   const Progress &progress)
{
    using Limits = models::RecommenderSettings;
    const WordPieces pieces(QDir(encoderFolder).filePath(u"vocab.txt"_s));
    for (const Entry &entry : articles.entries) {
        progress(u"Reading the articles’ words"_s, std::ssize(articles.texts.titleTokens),
                 std::ssize(articles.entries));
        const Article article = loadText(database, entry.text);
        models::TokenIds tokens = pieces.encode(titleOf(article));
        tokens.resize(std::min<std::size_t>(tokens.size(), Limits::LongestTitle));
        articles.texts.titleTokens.push_back(tokens);
        const models::TokenIds body = pieces.encode(openingOf(article, Limits::LongestBody));
        std::copy_n(body.begin(), std::min<std::size_t>(body.size(), Limits::LongestBody),
                    std::back_inserter(tokens));
        articles.texts.textTokens.push_back(std::move(tokens));
    }
}

} // namespace

LogArticles LogArticles::load(Database &database, const ClickLog &log, const Catalogue &catalogue,
                              EncoderSetup encoder, bool needsTokens, const Progress &progress)
{
    LogArticles articles;
    articles.entries.reserve(log.articleKeys.size());
    for (const qint64 key : log.articleKeys) {
        const auto entry = std::ranges::lower_bound(catalogue.entries, key, {}, &Entry::key);
        if (entry == catalogue.entries.end() || entry->key != key)
            throw Error(u"The library changed while its click log was being read. Try again."_s);
        articles.entries.push_back(*entry);
    }
    encoder.layers = {SubjectLayer};
    addSubjectVectors(articles, database, encoder, progress);
    if (needsTokens)
        addWordPieces(articles, database, encoder.folder, progress);
    return articles;
}

Catalogue scoredCatalogue(Database &database, const ScoringSetup &setup, const Progress &progress)
{
    LibraryScorer scorer(database, setup);
    scorer.scoreLibrary(progress);
    return Catalogue::load(database, scorer.modelKey());
}

} // namespace copydesk
