#include "core/study/corpus.h"

#include "core/assessment/phrasing.h"
#include "core/digest.h"
#include "core/library/texts.h"
#include "core/parallel.h"
#include "core/text/names.h"
#include "core/text/readability.h"

#include <QSet>

#include <atomic>
#include <map>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

void measureBody(StudiedText &text)
{
    const Prose prose = analyse(text.article.body);
    QSet<QString> words;
    for (const Word &word : prose.words)
        words.insert(word.lowerCase);
    QSet<std::size_t> names;
    for (const std::vector<Name> &ofPassage : findNames(prose)) {
        for (const Name &name : ofPassage)
            names.insert(name.key);
    }
    text.extent = {static_cast<int>(prose.clean.text.size()), static_cast<int>(prose.words.size()),
                   static_cast<int>(words.size()), static_cast<int>(names.size()),
                   static_cast<int>(prose.sentences.size())};
    text.readability = readabilityOf(prose.words, prose.sentences.size()).all();
}

} // namespace

StudyCorpus readStudyCorpus(Database &database, const std::vector<RatedText> &rated, const Progress &progress)
{
    StudyCorpus corpus;
    corpus.reserve(rated.size());
    for (const RatedText &text : rated)
        corpus.push_back({.rated = text, .means = text.means(), .article = loadText(database, text.text)});
    dealIntoFolds(corpus);
    std::atomic<qint64> done = 0;
    forEachInParallel(corpus.size(), [&](std::size_t index) {
        measureBody(corpus[index]);
        progress(u"Reading the rated articles"_s, ++done, std::ssize(corpus));
    });
    return corpus;
}

std::vector<double> meansOf(const StudyCorpus &corpus, Measure measure)
{
    std::vector<double> means;
    means.reserve(corpus.size());
    for (const StudiedText &text : corpus)
        means.push_back(text.means[measure]);
    return means;
}

void dealIntoFolds(StudyCorpus &corpus)
{
    std::map<qint64, std::vector<StudiedText *>> byArticle;
    for (StudiedText &text : corpus)
        byArticle[digestOf(text.rated.id)].push_back(&text);
    for (int dealt = 0; const auto &[digest, versions] : byArticle) {
        for (StudiedText *text : versions)
            text->fold = dealt % StudyFolds;
        ++dealt;
    }
}

QString shortfallText(std::size_t have, std::size_t need, const QString &ofWhat)
{
    if (have >= need)
        return {};
    return u"Needs %1 %2: the library has %3 of %4."_s
        .arg(countText(static_cast<qint64>(need - have), u"more article"_s, u"more articles"_s), ofWhat)
        .arg(have)
        .arg(need);
}

} // namespace copydesk
