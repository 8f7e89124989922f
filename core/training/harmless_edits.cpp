#include "core/training/harmless_edits.h"

#include "core/text/names.h"
#include "core/text/words.h"

#include <QMap>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

using Replacements = QMap<QString, QString>;

bool replaceWords(Manuscript &manuscript, const Replacements &replacements)
{
    if (replacements.isEmpty())
        return false;
    QStringList wanted = replacements.keys();
    std::ranges::reverse(wanted); // So that "Fox News" is tried before "Fox".
    std::ranges::transform(wanted, wanted.begin(),
                           [](const QString &words) { return QRegularExpression::escape(words); });
    const QRegularExpression pattern(uR"(\b(?:%1)\b)"_s.arg(wanted.join(u'|')));

    bool changed = false;
    const auto replaceIn = [&](QString &text) {
        qsizetype shift = 0;
        for (const auto &match : pattern.globalMatch(QString(text))) {
            const QString replacement = replacements[match.captured()];
            text.replace(match.capturedStart() + shift, match.capturedLength(), replacement);
            shift += replacement.size() - match.capturedLength();
            changed = true;
        }
    };
    replaceIn(manuscript.headline);
    for (Manuscript::Paragraph &paragraph : manuscript.paragraphs)
        std::ranges::for_each(paragraph, replaceIn);
    return changed;
}

/// From a list whose entries are "one = other".
Replacements swapsIn(const QString &list)
{
    Replacements swaps;
    for (const QString &entry : readWordList(list)) {
        const QStringList sides = entry.split(u" = "_s);
        swaps[sides.first()] = sides.last();
        swaps[sides.last()] = sides.first();
    }
    return swaps;
}

} // namespace

bool swapOutlets(Manuscript &manuscript, const Manuscript & /*other*/, std::mt19937 & /*random*/)
{
    static const Replacements swaps = swapsIn(u"outlet-swaps"_s);
    return replaceWords(manuscript, swaps);
}

bool swapParties(Manuscript &manuscript, const Manuscript & /*other*/, std::mt19937 & /*random*/)
{
    static const Replacements swaps = swapsIn(u"party-swaps"_s);
    return replaceWords(manuscript, swaps);
}

bool swapPeople(Manuscript &manuscript, const Manuscript & /*other*/, std::mt19937 &random)
{
    static const QStringList inventedNames = readWordList(u"invented-names"_s);
    QStringList unused = inventedNames;
    std::shuffle(unused.begin(), unused.end(), random);

    const Prose body = analyse(manuscript.article().body);
    const auto textOf = [&](int word) { return body.words[word].span.in(body.clean.text).toString(); };
    QSet<std::size_t> speakers;
    std::vector<Name> fullNames;
    for (const auto &names : findNames(body)) {
        for (const Name &name : names) {
            if (name.speaks && name.words.length() == 1)
                speakers.insert(name.key);
            if (name.words.length() >= 2)
                fullNames.push_back(name);
        }
    }

    Replacements replacements;
    for (const Name &name : fullNames) {
        const QString surname = textOf(name.words.end - 1);
        if (!speakers.contains(name.key) || replacements.contains(surname) || unused.isEmpty())
            continue;
        const QString invented = unused.takeLast();
        replacements[textOf(name.words.end - 2) + u' ' + surname] = invented;
        replacements[surname] = invented.section(u' ', -1);
        replacements[textOf(name.words.end - 2)] = invented.section(u' ', 0, 0);
    }
    return replaceWords(manuscript, replacements);
}

bool addTypo(Manuscript &manuscript, const Manuscript & /*other*/, std::mt19937 &random)
{
    Manuscript::Paragraph &paragraph = manuscript.paragraphs[random() % manuscript.paragraphs.size()];
    QString &sentence = paragraph[static_cast<qsizetype>(random() % paragraph.size())];
    const std::vector<Span> words = findWords(sentence);
    const Span word = words[random() % words.size()];
    if (word.length() < 4)
        return false;
    std::swap(sentence[word.start + 1], sentence[word.start + 2]);
    return true;
}

} // namespace copydesk
