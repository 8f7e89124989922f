#include "core/text/asides.h"
#include "core/text/names.h"
#include "core/text/page_address.h"
#include "core/text/repetition.h"
#include "core/text/word_pieces.h"
#include "tests/fuzz/target.h"

using namespace Qt::StringLiterals;

namespace copydesk::fuzz {
namespace {

/// Each word is in one of the sentences, and they stand in order within the source.
void requireCoverage(const Prose &prose, const std::vector<Sentence> &sentences, const QString &source)
{
    Sentence last;
    for (const Sentence &sentence : sentences) {
        require(sentence.words.start == last.words.end && sentence.span.start >= last.span.end);
        const Span place = prose.clean.inSource(sentence.span);
        require(0 <= place.start && place.start < place.end && place.end <= source.size());
        last = sentence;
    }
    require(last.words.end == std::ssize(prose.words));
}

void analyseProse(const QByteArray &bytes)
{
    const QString source = QString::fromUtf8(bytes);
    require(withAsidesBlanked(source, findAsides(source)).size() == source.size());
    for (const Prose &prose : {analyse(source), analyseHeadline(source)}) {
        require(std::ssize(prose.clean.origins) == prose.clean.text.size());
        require(std::ranges::is_sorted(prose.clean.origins) && std::ranges::is_sorted(prose.quotations));
        requireCoverage(prose, prose.sentences, source);
        requireCoverage(prose, prose.passages, source);
        require(findNames(prose).size() == prose.passages.size());
        for (const Repetition &repetition : findRepetitions(prose, prose.sentences))
            require(repetition.share < 1 + 1e-6);
    }
}

void encodePieces(const QByteArray &bytes)
{
    static const WordPieces pieces(scratchFile(
        u"vocab.txt"_s, "[UNK] [CLS] [SEP] the vote a e 中 . # ## ##s ##e ##d"_ba.replace(' ', '\n')));
    for (const std::int32_t id : pieces.encode(QString::fromUtf8(bytes)))
        require(0 <= id && id < pieces.size() && id != pieces.openingId() && id != pieces.closingId());
}

void cleanAddress(const QByteArray &bytes)
{
    const QString page = PageAddress::of(QString::fromUtf8(bytes)).page;
    require(page.isEmpty() || page.startsWith(u'/') || page.startsWith(u'?'));
}

} // namespace

Targets textTargets()
{
    return {{u"prose"_s, analyseProse}, {u"pieces"_s, encodePieces}, {u"url"_s, cleanAddress}};
}

} // namespace copydesk::fuzz
