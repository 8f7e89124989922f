#include "core/importing/dwell_stories.h"

#include "core/digest.h"
#include "core/importing/dwell_layout.h"
#include "core/library/imports.h"
#include "core/text/article.h"
#include "core/text/page_address.h"
#include "core/text/words.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// Tools change a headline's case, quotation marks and spaces.
QString comparableHeadline(const QString &headline)
{
    static const QRegularExpression entity(uR"(&(?:#x?[\da-f]+|[a-z]+);)"_s);
    return headline.normalized(QString::NormalizationForm_KC)
        .toCaseFolded()
        .remove(entity)
        .removeIf([](QChar character) { return !character.isLetterOrNumber(); });
}

bool isTotalsLabel(const QString &text)
{
    static const QRegularExpression label(uR"(\A(?:(?:grand )?totals?:?|\((?:not set|other)\))\z)"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    return label.match(text).hasMatch();
}

/// Home, section, tag, author and search pages.
bool isIndexAddress(const QString &url)
{
    static const QRegularExpression index(
        uR"(\A\z|\A(?:/[a-z]{2})?/(?:tags?|category|categories|authors?|sections?|topics?)(?:/[^/]+)?\z|/page/\d+\z|\A/search\b|\A\?(?:s|q|cat|tag|paged)=)"_s);
    return !url.isEmpty() && index.match(PageAddress::of(url).page).hasMatch();
}

bool looksLikeStory(const IncomingArticle &article, bool needsDate)
{
    if (!article.body.isEmpty() || article.published)
        return true;
    static const QRegularExpression furniture(
        uR"(\A(?:home ?page|front page|(?:404 )?page not found|search results|latest news)\b|\barchives?\z|\bpage \d+ of \d+)"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression slug(uR"(\d|[-_][^/]*[-_])"_s);
    const int fewestWords = article.url.isEmpty() ? 3 : 4;
    return !needsDate && !article.title.contains(furniture)
           && (!article.id.isEmpty() || countWords(article.title) >= fewestWords
               || PageAddress::of(article.url).page.contains(slug));
}

} // namespace

DwellStories::DwellStories(Database &database, const DwellLayout &layout, bool createsArticles)
    : m_database(database)
    , m_layout(layout)
    , m_createsArticles(createsArticles)
{
}

DwellStories::Name DwellStories::nameIn(const Table &row, std::string_view id) const
{
    qint64 digest = digestOf(id);
    bool isNamed = !id.empty();
    for (const auto column : {DwellColumn::Url, DwellColumn::Title, DwellColumn::Body}) {
        if (const std::string_view cell = row.cell(column); !cell.empty()) {
            digest = digestOf(cell, digest ^ column);
            isNamed = true;
        }
    }
    if (!isNamed)
        return {};
    const quint64 shortened = std::max<quint64>(static_cast<quint64>(digest) >> 8U, 1);
    __builtin_prefetch(&m_byCells[shortened & (m_byCells.size() - 1)]);
    return {id, shortened};
}

DwellStories::Found DwellStories::of(const Table &row, const Name &name)
{
    if (name.digest == 0)
        return {};
    const Slot &slot = slotFor(name.digest);
    return slot.digest != 0 ? Found{slot.story, slot.match} : learn(row, name.id, name.digest);
}

DwellStories::Slot &DwellStories::slotFor(quint64 digest)
{
    for (quint64 at = digest;; ++at) {
        if (Slot &slot = m_byCells[at & (m_byCells.size() - 1)]; slot.digest == digest || slot.digest == 0)
            return slot;
    }
}

DwellStories::Found DwellStories::learn(const Table &row, std::string_view id, quint64 digest)
{
    // Tracking parameters can make every address of a log a new one. Past this, all are forgotten.
    constexpr std::size_t MostSlots = 1U << 21U;
    if (2 * ++m_filled > m_byCells.size()) {
        const auto before =
            std::exchange(m_byCells, std::vector<Slot>(std::min(2 * m_byCells.size(), MostSlots)));
        m_filled = 1;
        for (const Slot &slot : before) {
            if (slot.digest != 0 && before.size() < MostSlots) {
                slotFor(slot.digest) = slot;
                ++m_filled;
            }
        }
    }
    const Found found = find(row, textOf(trimmed(id)));
    slotFor(digest) = {digest, found.match, found.story};
    return found;
}

DwellStories::Found DwellStories::find(const Table &row, const QString &id)
{
    const auto textAt = [&](DwellColumn::Index column) { return textOf(trimmed(row.cell(column))); };
    if (const qint64 article = articleWithId(m_database, id); article != 0)
        return {storyOf(article), DwellMatch::Id};
    const bool idIsAddress = isWebAddress(id) || id.startsWith(u'/');
    const QString url = textAt(DwellColumn::Url).isEmpty() && idIsAddress ? id : textAt(DwellColumn::Url);
    QString title = textAt(DwellColumn::Title);
    if (isTotalsLabel(id) || isTotalsLabel(url) || (url.isEmpty() && isTotalsLabel(title)))
        return {};
    if (const qint64 article = articleAt(m_database, url); article != 0)
        return {storyOf(article), DwellMatch::Url};
    if (isIndexAddress(url))
        return {.match = DwellMatch::NoArticle};

    const QString asWritten = title;
    if (title.endsWith(m_layout.siteSuffix))
        title.chop(m_layout.siteSuffix.size());
    for (const QString &headline : {asWritten, title, title.section(u" | "_s, 0, -2)}) {
        if (const qint64 article = articleWithHeadline(headline, url.isEmpty()); article != 0)
            return {storyOf(article), DwellMatch::Headline};
    }
    return toBeCreated(row, {idIsAddress ? QString() : id, title, textAt(DwellColumn::Body), false, url,
                             textAt(DwellColumn::Section), textAt(DwellColumn::Author)});
}

DwellStory *DwellStories::storyOf(qint64 article)
{
    DwellStory *&story = m_byArticle[article];
    if (story == nullptr)
        story = &m_matched.emplace_back(DwellStory{.article = article});
    return story;
}

/// A headline that several articles share joins none, and two addresses are two articles.
qint64 DwellStories::articleWithHeadline(const QString &headline, bool mayHaveAddress)
{
    const QString wanted = comparableHeadline(headline);
    if (wanted.isEmpty())
        return 0;
    if (!m_headlines) {
        auto &headlines = m_headlines.emplace();
        for (Cursor row = m_database.query("SELECT key, title, page <> '' FROM articles"); row.next();) {
            const QString known = comparableHeadline(row.text(1));
            headlines.insert(known, {headlines.contains(known) ? 0 : row.integer(0), row.integer(2) != 0});
        }
    }
    const Namesakes found = m_headlines->value(wanted);
    return mayHaveAddress || !found.hasAddress ? found.article : 0;
}

DwellStories::Found DwellStories::toBeCreated(const Table &row, IncomingArticle article)
{
    if ((article.title.isEmpty() && article.body.isEmpty()) || isTooLong(article.body)
        || isTooLong(article.title))
        return {.match = DwellMatch::None};
    const bool dateIsOfStory =
        m_layout.kind == DwellKind::Averages && !m_layout.hasDailyRows && !m_layout.datesItsStories;
    article.published =
        m_layout.dates.moment(row.cell(dateIsOfStory ? DwellColumn::Date : DwellColumn::Published));
    if (!looksLikeStory(article,
                        m_layout.datesItsStories && trimmed(row.cell(DwellColumn::Published)).empty()))
        return {.match = DwellMatch::NoArticle};
    if (!m_createsArticles)
        return {.match = DwellMatch::None};

    const auto [site, page] = PageAddress::of(article.url);
    const QString name =
        page.isEmpty() ? comparableHeadline(article.title) + digestText(digestOf(article.body)) : site + page;
    DwellStory *&story = m_byIdentity[article.id.isEmpty() ? name : article.id];
    if (story == nullptr)
        story = &m_matched.emplace_back(
            DwellStory{.toCreate = std::make_unique<IncomingArticle>(std::move(article))});
    return {story, DwellMatch::Created};
}

} // namespace copydesk
