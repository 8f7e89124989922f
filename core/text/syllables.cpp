#include "core/text/syllables.h"

#include "core/text/word_lists.h"

#include <QHash>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

int occurrences(const QRegularExpression &pattern, const QString &word)
{
    int count = 0;
    for (auto matches = pattern.globalMatch(word); matches.hasNext(); matches.next())
        ++count;
    return count;
}

const QHash<QString, int> &exceptions()
{
    static const auto table = [] {
        QHash<QString, int> counts;
        for (QString word : readWordList(u"syllables"_s)) {
            const auto count = static_cast<int>(word.count(u'-')) + 1;
            counts.insert(word.remove(u'-'), count);
        }
        return counts;
    }();
    return table;
}

int countBySpelling(const QString &word)
{
    static const QRegularExpression vowelRun(u"[aeiouàáâäèêëíîïóôöúûü]+|é|(?<![aeiou])y(?![aeiou])"_s);
    static const QRegularExpression silent(
        uR"((?<=[^aeiou])(?<![^aeiouylrw]l)(?<![bcgt]r)e$|(?<=[^aeioutd])(?<![^aeiouylrw]l)(?<![bcdgt]r)ed$)"
        uR"(|(?<=[^aeioucgsxz])(?<![cs]h)(?<![^aeiouylrw]l)(?<![bcgt]r)es$|(?<=[gq])(?<!arg)ue[sd]?$)"
        uR"(|(?<=[aeiouy][^aeiou]|[aeiou][nrdl][cgsv])e(?=(?:ly|ty|ments?|ful|fully|less|ness|s?m[ae]n|s?wom[ae]n|s?person)"
        uR"(|work|line|land|way|house|book|time|thing|where|fore|what|town|break|point|hold|style|spread|wise|cast)"
        uR"(|back|long|craft|ball|wide|ware|some|front|walk)s?$)|(?<=ic)al(?=ly$))"_s);
    static const QRegularExpression hiatus(
        uR"((?<![ctsgh])(?<!ll|il|rn)i(?=a)(?!age)|(?<=[ct])i(?=at)(?!ative)|(?<![ctsgxhnv])(?<!ll)i(?=o)|(?<=v)i(?=o[lu])|(?<=[cts])i(?=o$)|i(?=u)|(?<![gq])u(?=[ao]|e[nlt]|it[yi]|in[eg]))"
        uR"(|(?<![pg])e(?=o)(?!ou)|(?<=[^cg])e(?=ou)|[aeiou](?=ings?$)(?<![gq]u)|(?<=[^aeiou])y(?=ing|[ao]))"
        uR"(|(?<=\w[^aeiou])i(?=ers?$|est$)|(?<![ct]|fr)i(?=en[tc]|et)|(?<=^sc|oc)i(?=e[nt])|(?<=[aeiou][^aeious]|[aeiou]\w[^aeious])e(?=as?$))"
        uR"(|(?<=cr)e(?=at(?!ur))|(?<=^r|^pr)e(?=act|alit|aliz|el[e]|em[p]|in[fsvt]|un|us|ex)|(?<=^c)o(?=op[e]|or|in[c]))"
        uR"(|(?<=[sh])m(?=s?$)|^mc|(?<=[^aeiour])n(?='t$))"_s);
    return occurrences(vowelRun, word) - occurrences(silent, word) + occurrences(hiatus, word);
}

int countInPart(QStringView part)
{
    const QString word = (part.endsWith(u"'s") ? part.chopped(2) : part).toString();
    if (const int known = exceptions().value(word); known > 0)
        return known;
    static const QRegularExpression spelledOut(uR"(\A(?:[b-df-hj-np-tv-xz]{2,5}|\w(?:\.\w)+)\z)"_s);
    if (word[0].isLetter() && spelledOut.match(word).hasMatch())
        return static_cast<int>(word.size() - word.count(u'.'));
    return std::max(1, countBySpelling(word));
}

} // namespace

int countSyllables(QStringView word)
{
    // Words recur so often that remembering them removes nearly all the pattern matching.
    constexpr int MostRemembered = 50'000;
    constexpr int LongestWord = 60;
    thread_local QHash<QString, int> remembered;
    if (remembered.size() > MostRemembered)
        remembered.clear();

    word = word.left(LongestWord);
    int &count = remembered[word.toString()];
    if (count == 0) {
        for (const QStringView part : word.tokenize(u'-', Qt::SkipEmptyParts))
            count += countInPart(part);
    }
    return std::max(1, count);
}

} // namespace copydesk
