#include "core/text/asides.h"

#include "core/text/paragraphs.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <optional>
#include <ranges>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

QRegularExpression wholeParagraph(const QString &pattern)
{
    return QRegularExpression(uR"(\A[*_ ]*+(?:%1)[*_ ]*\z)"_s.arg(pattern),
                              QRegularExpression::UseUnicodePropertiesOption);
}

bool isByline(const QString &paragraph)
{
    static const QRegularExpression byline = wholeParagraph(
        uR"((?:By|BY|by|(?:Written|Story|Words|Reported|Posted) [Bb]y):? )"
        uR"((?!(?i:the (?:numbers|way|book|end|time)|an?|any|all|no|now|then|far|this|that|next|last|early|late|\w+day)\b))"
        uR"(\p{Lu}[\w.'’-]*+(?: (?:d[aeiu]|del|der|van|von|al|el|bin|la|le))*+ \p{Lu}[\w.'’-]*+)"
        uR"((?:[ ,|/•·–—&()-]++(?:[\p{Lu}\d@][\w.:'’@-]*+|(?:and|for|in|of|the|on|at|to|d[aeiu]|van|von|staff|senior|chief|special|political)"
        uR"(|contributing|writers?|reporters?|correspondents?|editor|columnist|contributor)\b|[ap]\.?m\b\.?)){0,18}+\)?(?<!\p{Ll}{3}\.))"_s);
    static const QRegularExpression signOff = wholeParagraph(
        uR"(\(?(?:Additional reporting|Reporting|Writing|Editing|Edited) by )"
        uR"((?:[ ,;&]*+(?:\p{Lu}[\w.'’-]*+|(?:and|in|by|the|additional|reporting|writing|editing|d[aeiu]|van|von)\b)){2,50}+\)?\.?)"_s);
    return byline.match(paragraph).hasMatch() || signOff.match(paragraph).hasMatch();
}

bool isCaption(const QString &paragraph)
{
    static const QRegularExpression caption = wholeParagraph(
        uR"([(\[]?(?i:(?:file |featured |cover )?(?:photo(?:graph)?|picture|image|illustration)s?(?: (?:caption|credit|source)s?)?|caption|pictured))"
        uR"((?:(?: \d+)?[*_]*:.*|(?i: by| courtesy(?: of)?)(?: the)?(?:[ ,/|]++(?:\p{Lu}[\w.'’-]*+|via|for|of|on|and)){1,12}[)\]]?))"
        uR"(|.*[(\[](?:AP Photo|(?i:photo(?:graph)?|image|picture)(?i: credit)?(?::|/| by| courtesy))[^()\[\]]{0,100}[)\]])"
        uR"(|(?:.*(?:/|\| ?|\(|via ))?Getty Images\)?|(?:.*\. )?REUTERS/[\w ./'’-]{3,60})"_s);
    return caption.match(paragraph).hasMatch();
}

bool isPromotion(const QString &paragraph)
{
    static const QRegularExpression promotion = wholeParagraph(
        uR"([\[(>»→ -]*+(?i:(?:read (?:more|also|next)|also read|see also|related(?: (?:story|stories|articles?|coverage|links?|posts?|video))?)"
        uR"(|continue reading|don['’]t miss|recommended reading)[*_]*(?: ?[:|»→›>].{0,200}|[ .…\])]*(?:\(\S+\))?)))"
        uR"(|(?i:read more (?:about|on|at|from) )[^.!?]{1,120}(?:here\.)?|(?i:read more here)(?:\.|:.{0,200})?)"
        uR"(|Follow (?:us|me|him|her|[\p{Lu}@]\S*+(?: \S++){0,4}?) on (?:Twitter|X|Facebook|Instagram|Bluesky)\b.{0,100})"
        uR"(|(?:MORE|WATCH|READ): .{0,200})"
        uR"(|(?i:advert(?:isement)?|(?:story|article) continues (?:below|after)(?: (?:this |the )?ad(?:vertisement)?)?)[ .\])-]*)"
        uR"(|The post .{1,250} (?:appeared first|first appeared) on .{1,100})"_s);
    return promotion.match(paragraph).hasMatch();
}

std::optional<Aside::Kind> kindOfAside(QStringView paragraph, bool isNearAnEnd)
{
    constexpr qsizetype Longest = 450;
    if (paragraph.size() > Longest)
        return std::nullopt;
    const QString text = paragraph.toString().simplified();
    if (isNearAnEnd && isByline(text))
        return Aside::Kind::Byline;
    if (isCaption(text))
        return Aside::Kind::Caption;
    if (isPromotion(text))
        return Aside::Kind::Promotion;
    return std::nullopt;
}

} // namespace

std::vector<Aside> findAsides(const QString &body)
{
    // In mid-story, "By Royal Appointment" is a subheading.
    constexpr std::size_t BylineReach = 4;
    std::vector<int> bounds = findParagraphStarts(body);
    bounds.insert(bounds.begin(), 0);
    bounds.push_back(static_cast<int>(body.size()));

    std::vector<Aside> asides;
    for (std::size_t index = 0; index + 1 < bounds.size(); ++index) {
        const QStringView paragraph = Span{bounds[index], bounds[index + 1]}.in(body).trimmed();
        const bool isNearAnEnd = index - asides.size() < BylineReach || index + BylineReach >= bounds.size();
        if (const auto kind = kindOfAside(paragraph, isNearAnEnd)) {
            const auto start = static_cast<int>(paragraph.data() - body.constData());
            asides.push_back({*kind, {start, start + static_cast<int>(paragraph.size())}});
        }
    }
    return asides;
}

QString withAsidesBlanked(QString body, const std::vector<Aside> &asides)
{
    for (const Aside &aside : asides)
        std::fill_n(body.begin() + aside.span.start, aside.span.length(), u' ');
    return body;
}

QString withAsidesRemoved(QString body, const std::vector<Aside> &asides)
{
    if (asides.empty())
        return body;
    QString kept;
    qsizetype from = 0;
    for (const Aside &aside : asides) {
        kept += QStringView(body).sliced(from, aside.span.start - from);
        from =
            std::find_if_not(body.cbegin() + aside.span.end, body.cend(), [](QChar c) { return c.isSpace(); })
            - body.cbegin();
    }
    return (kept + body.remove(0, from)).trimmed();
}

QString asidesNotice(const std::vector<Aside::Kind> &kinds)
{
    const std::array names{std::pair{Aside::Kind::Byline, u"byline"_s},
                           std::pair{Aside::Kind::Caption, u"caption"_s},
                           std::pair{Aside::Kind::Promotion, u"“Read more” or advert line"_s}};
    QStringList counts;
    for (const auto &[kind, name] : names) {
        if (const auto count = std::ranges::count(kinds, kind); count > 0)
            counts += u"%1 %2%3"_s.arg(count).arg(name, count == 1 ? u""_s : u"s"_s);
    }
    return u"Set aside: %1."_s.arg(counts.join(u", "));
}

std::vector<Aside::Kind> kindsOf(const std::vector<Aside> &asides)
{
    std::vector<Aside::Kind> kinds(asides.size());
    std::ranges::transform(asides, kinds.begin(), &Aside::kind);
    return kinds;
}

QString authorIn(QStringView byline)
{
    static const QRegularExpression names(
        uR"(\A[*_\s]*(?:\w+ )??(?i:by):?\s+(.+?)(?=[,|/•·(*_]| [–—-] | on |\z))"_s);
    return names.match(byline.toString().simplified()).captured(1).trimmed();
}

} // namespace copydesk
