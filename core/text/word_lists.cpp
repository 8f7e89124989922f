#include "core/text/word_lists.h"

#include "core/error.h"

#include <QFile>
#include <QHash>

using namespace Qt::StringLiterals;

namespace copydesk {

QStringList readWordList(const QString &name)
{
    QFile file(u":/words/%1.txt"_s.arg(name));
    if (!file.open(QIODevice::ReadOnly))
        throw Error(u"The word list %1 is missing from this build."_s.arg(name));
    QStringList entries;
    while (!file.atEnd()) {
        const QString line = QString::fromUtf8(file.readLine()).trimmed();
        if (line.startsWith(u'#'))
            continue;
        for (const QString &entry : line.split(u',', Qt::SkipEmptyParts))
            entries += entry.trimmed();
    }
    return entries;
}

WordClasses classesOf(const QString &lowerCaseWord)
{
    static const auto classes = [] {
        using enum WordList;
        const std::initializer_list<std::pair<WordList, QString>> files{
            {Function, u"function"_s},
            {Determiner, u"determiners"_s},
            {Title, u"titles"_s},
            {Abbreviation, u"abbreviations"_s},
            {SentenceOpener, u"sentence-openers"_s},
            {Speech, u"speech"_s},
            {Evidence, u"evidence"_s},
            {Connective, u"connectives"_s},
            {Anaphor, u"anaphors"_s},
            {FirstPerson, u"first-person"_s},
            {SecondPerson, u"second-person"_s},
            {Hedge, u"hedges"_s},
            {Intensifier, u"intensifiers"_s},
            {Judgement, u"judgements"_s},
            {Informal, u"informal"_s},
            {Positive, u"positive"_s},
            {Negative, u"negative"_s},
            {Time, u"time"_s},
            {Promotion, u"promotion"_s},
        };
        QHash<QString, WordClasses> all;
        for (const auto &[list, name] : files) {
            for (const QString &word : readWordList(name))
                all[word].add(list);
        }
        return all;
    }();
    return classes.value(lowerCaseWord);
}

} // namespace copydesk
