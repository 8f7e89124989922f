#include "core/documents/passages.h"

#include "core/text/article.h"
#include "core/text/asides.h"
#include "core/text/words.h"

using namespace Qt::StringLiterals;

namespace copydesk {

Passage::Role roleOfStyle(const QString &name)
{
    using enum Passage::Role;
    static const QHash<QString, Passage::Role> roles{
        {u"title"_s, Title},          {u"headline"_s, Title},       {u"heading1"_s, Heading},
        {u"byline"_s, Byline},        {u"author"_s, Byline},        {u"caption"_s, Caption},
        {u"imagecaption"_s, Caption}, {u"photocaption"_s, Caption}, {u"tablecaption"_s, Caption},
        {u"cutline"_s, Caption},      {u"illustration"_s, Caption}, {u"figure"_s, Caption}};
    return roles.value(name.toLower().remove(u"_20_"_s).remove(u' '), Body);
}

Document documentFromPassages(std::vector<Passage> passages, Markings markings)
{
    using enum Passage::Role;
    std::erase_if(passages,
                  [](const Passage &passage) { return QStringView(passage.text).trimmed().isEmpty(); });
    Document document;
    QStringList paragraphs;
    int wordsAbove = 0;
    for (const auto &[text, role] : passages) {
        // A slug or a date may stand above the headline, but a heading below the lead is a subheading.
        const bool canBeTitle =
            document.title.isEmpty() && countWords(text) <= MaxHeadlineWords
            && ((role == Title && wordsAbove <= MaxHeadlineWords) || (role == Heading && wordsAbove <= 3));
        if (role == Caption || role == Byline) {
            document.asides.push_back(role == Caption ? Aside::Kind::Caption : Aside::Kind::Byline);
            if (role == Byline && document.author.isEmpty())
                document.author = authorIn(text).isEmpty() ? text.simplified() : authorIn(text);
        } else if (canBeTitle) {
            document.title = text.simplified();
        } else {
            paragraphs += text.trimmed();
            wordsAbove += countWords(text);
        }
    }
    document.body = paragraphs.join(u"\n\n");
    if (document.title.isEmpty()) {
        Article article = articleFromText({}, document.body);
        document.title = std::move(article.title);
        document.body = std::move(article.body);
    }

    if (markings.hasChanges)
        document.notices += u"It has tracked changes, which were read as if accepted."_s;
    if (markings.hasComments)
        document.notices += u"Its comments were left out."_s;
    return document;
}

} // namespace copydesk
