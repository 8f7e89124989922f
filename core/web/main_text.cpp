#include "core/web/main_text.h"

#include <algorithm>
#include <numeric>
#include <span>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

bool endsAsSentence(QStringView text)
{
    while (!text.isEmpty() && QStringView(u"\"'”’»)] ").contains(text.back()))
        text.chop(1);
    return !text.isEmpty() && QStringView(u".!?:…。！？؟।۔").contains(text.back());
}

/// How much running prose a block holds, in characters.
double proseIn(const Outline &page, const Outline::Block &block)
{
    constexpr qsizetype Label = 25;
    constexpr double Paragraph = 400; // Prose, however it ends.
    if (block.linkShare() > 0.6 || page.elements[block.element].isHeading())
        return 0;
    const auto length = static_cast<double>(std::max<qsizetype>(0, block.text.size() - block.linked - Label));
    const bool isCutShort =
        block.text.endsWith(u"...") || block.text.endsWith(u'…') || block.text.endsWith(u"…]");
    return (endsAsSentence(block.text) || length > Paragraph) && !isCutShort ? length : 0.3 * length;
}

/// For each element, all the prose within it.
std::vector<double> proseByElement(const Outline &page)
{
    std::vector<double> prose(page.elements.size());
    for (const Outline::Block &block : page.blocks)
        prose[block.element] += proseIn(page, block);
    for (std::size_t index = prose.size() - 1; index > 0; --index)
        prose[page.elements[index].parent] += prose[index];
    return prose;
}

/// For each element, how far its ancestors' names and its own let it be taken for the story. A name
/// counts for less on an element that holds most of the page, such as "layout-sidebar", and for nothing
/// on one that holds the headline too.
std::vector<double> credibility(const Outline &page, const std::vector<double> &prose, int headline)
{
    constexpr double MoreThanStandfirst = 500;
    int ownArticle = headline;
    while (ownArticle > 0 && page.elements[ownArticle].tag != "article")
        ownArticle = page.elements[ownArticle].parent;
    // Where the headline has an <article> with prose in it, those outside it are other stories.
    const bool hasOwnArticle = ownArticle > 0 && prose[ownArticle] > MoreThanStandfirst;
    const auto isOtherStory = [&](int index) {
        return hasOwnArticle && page.elements[index].tag == "article" && !page.holds(ownArticle, index)
               && !page.holds(index, ownArticle);
    };
    std::vector<double> trust(page.elements.size(), 1);
    for (int index = 1; index < std::ssize(trust); ++index) {
        const Outline::Element &element = page.elements[index];
        double own = 1;
        if (element.purpose >= Purpose::Comments || isOtherStory(index))
            own = 0.03;
        else if (element.purpose >= Purpose::Header)
            own = prose[index] > 0.6 * prose.front() ? 0.6 : 0.25;
        const bool wrapsStory = page.holds(index, headline) && prose[index] > MoreThanStandfirst;
        trust[index] = std::min(trust[element.parent], wrapsStory ? 1 : own);
    }
    return trust;
}

/// The element that a block is a paragraph of, however many wrappers it has to itself.
int holderOf(const Outline &page, const Outline::Block &block)
{
    int holder = block.element;
    const auto isParagraphPart = [](const std::string &tag) {
        return tag == "p" || tag == "li" || tag == "ul" || tag == "ol" || tag == "blockquote"
               || tag == "span";
    };
    while (holder > 0 && (page.elements[holder].blocks == 1 || isParagraphPart(page.elements[holder].tag)))
        holder = page.elements[holder].parent;
    return holder;
}

/// Where the paragraphs stand thickest, with a leaning to what is named as the story and follows the
/// headline.
int findCore(const Outline &page, const std::vector<double> &trust, std::size_t headline)
{
    std::vector<double> scores(page.elements.size());
    double proseSinceHeadline = 0;
    for (std::size_t index = 0; index < page.blocks.size(); ++index) {
        const Outline::Block &block = page.blocks[index];
        const double prose = proseIn(page, block) * trust[block.element];
        const double nearness = index < headline ? 0.4 : 0.3 + 0.7 / (1 + proseSinceHeadline / 2000);
        proseSinceHeadline += index < headline ? 0 : prose;
        int element = holderOf(page, block);
        for (const double share : {1.0, 0.6, 0.3}) {
            scores[element] += share * prose * nearness;
            element = page.elements[element].parent;
        }
    }
    for (std::size_t index = 0; index < scores.size(); ++index)
        scores[index] *= page.elements[index].purpose == Purpose::Story ? 1.5 : 1;
    // The description for search engines is often the story's lead.
    constexpr qsizetype Opening = 40;
    const QString lead = page.meta.value(u"og:description"_s, page.meta[u"description"_s]).left(Opening);
    const auto described = std::ranges::find_if(
        page.blocks, [&](const Outline::Block &block) { return block.text.contains(lead); });
    if (lead.size() == Opening && described != page.blocks.end())
        scores[holderOf(page, *described)] *= 2;
    return static_cast<int>(std::ranges::max_element(scores) - scores.begin());
}

/// For each element, whether it lies within `root` and in none of its furniture. `kept` is never furniture.
std::vector<bool> clearElements(const Outline &page, int root, int kept, const std::vector<double> &prose,
                                Purpose leastFurniture)
{
    std::vector<bool> isClear(page.elements.size());
    isClear[root] = true;
    for (int index = root + 1; index < page.elements[root].end; ++index) {
        const Outline::Element &element = page.elements[index];
        const bool isFurniture =
            element.purpose >= leastFurniture
            || (element.tag == "figure" && element.classes.find("table") == std::string::npos
                && element.classes.find("embed") == std::string::npos);
        const bool holdsStory =
            page.holds(index, kept) || (page.holds(kept, index) && prose[index] > 0.6 * prose[kept]);
        isClear[index] = isClear[element.parent] && (!isFurniture || holdsStory);
    }
    return isClear;
}

/// Whether two elements were made by the same part of a page's template.
bool areKin(const Outline &page, int one, int other)
{
    const auto firstClass = [](std::string_view classes) { return classes.substr(0, classes.find(' ')); };
    bool isNamed = false;
    for (; one != other; one = page.elements[one].parent, other = page.elements[other].parent) {
        const Outline::Element &first = page.elements[one];
        const Outline::Element &second = page.elements[other];
        if (first.tag != second.tag || first.tag == "article"
            || (!isNamed && firstClass(first.classes) != firstClass(second.classes)))
            return false;
        isNamed = isNamed || !first.classes.empty();
    }
    return true;
}

/// Stories are often cut into parts by adverts and pictures. This finds what holds all the parts.
int widened(const Outline &page, int core, const std::vector<double> &prose)
{
    constexpr int Reach = 12;
    const std::vector<bool> isClear = clearElements(page, 0, core, prose, Purpose::Header);
    std::vector<int> paragraphs(page.elements.size());
    for (const Outline::Block &block : page.blocks)
        paragraphs[holderOf(page, block)] += proseIn(page, block) > 60 ? 1 : 0;
    int root = core;
    int ancestor = core;
    for (int level = 0; level < Reach && ancestor > 0 && page.elements[ancestor].tag != "article"; ++level) {
        ancestor = page.elements[ancestor].parent;
        double gain = 0;
        double cost = 0;
        for (const Outline::Block &block : page.blocks) {
            if (!isClear[block.element] || !page.holds(ancestor, block.element)
                || page.holds(root, block.element))
                continue;
            const int holder = holderOf(page, block);
            const bool isInParagraph = page.elements[block.element].tag == "p";
            const bool isNear = level < 3 || page.elements[ancestor].tag == "article";
            const bool isPart = (isNear && isInParagraph && paragraphs[holder] >= 3)
                                || areKin(page, holder, core)
                                || (holder == ancestor && isInParagraph && level < 3)
                                || page.elements[ancestor].purpose == Purpose::Story;
            if (isPart && proseIn(page, block) > 0)
                gain += proseIn(page, block);
            else
                cost += static_cast<double>(block.text.size() - block.linked);
        }
        if (gain > 50 && gain > cost)
            root = ancestor;
    }
    return root;
}

bool isBareLink(const Outline::Block &block)
{
    return block.linkShare() > (endsAsSentence(block.text) ? 0.95 : 0.7);
}

/// Labels, dates and buttons gather at both ends. But short lines that are much of the whole, such as
/// results or ingredients, are the story.
std::span<const Outline::Block *const> withEndsTrimmed(const Outline &page,
                                                       std::span<const Outline::Block *const> story)
{
    const auto isSubstantial = [&](const Outline::Block *block) {
        const Outline::Element &element = page.elements[block->element];
        if (element.isHeading() || (element.tag == "li" && block->linked > 0 && block->text.size() < 200))
            return false;
        return endsAsSentence(block->text) || block->text.size() > 100 || element.tag == "tr"
               || ((element.tag == "li" || element.tag == "p") && block->text.size() - block->linked > 40);
    };
    const auto lengthOf = [](std::span<const Outline::Block *const> blocks) {
        return std::transform_reduce(blocks.begin(), blocks.end(), qsizetype{0}, std::plus(),
                                     [](const Outline::Block *block) { return block->text.size(); });
    };
    const auto first = std::ranges::find_if(story, isSubstantial);
    const auto last = std::ranges::find_if(story.rbegin(), story.rend(), isSubstantial).base();
    const auto middle = first < last ? std::span(first, last) : story;
    return 3 * lengthOf(middle) > 2 * lengthOf(story) ? middle : story;
}

} // namespace

QStringList mainTextOf(const Outline &page, const QString &headline)
{
    const auto isHeadline = [&](const Outline::Block &block) { return block.text == headline; };
    const auto heading = std::ranges::find_if(page.blocks, [&](const Outline::Block &block) {
        return isHeadline(block) && page.elements[block.element].isHeading();
    });
    const std::vector<double> prose = proseByElement(page);
    const int core =
        findCore(page, credibility(page, prose, heading == page.blocks.end() ? 0 : heading->element),
                 heading == page.blocks.end() ? 0 : heading - page.blocks.begin());
    const std::vector<bool> isClear =
        clearElements(page, widened(page, core, prose), core, prose, Purpose::Header);

    std::vector<const Outline::Block *> story;
    for (std::size_t index = 0; index < page.blocks.size(); ++index) {
        const Outline::Block &block = page.blocks[index];
        const auto isKept = [&](const Outline::Block &one) {
            return isClear[one.element] && !isBareLink(one) && !isHeadline(one);
        };
        const bool headsLinks = !endsAsSentence(block.text.chopped(block.text.endsWith(u':') ? 1 : 0))
                                && block.text.size() < 50 && index + 1 < page.blocks.size()
                                && isBareLink(page.blocks[index + 1]);
        if (isKept(block) && !headsLinks)
            story.push_back(&block);
    }

    QStringList paragraphs;
    for (const Outline::Block *block : withEndsTrimmed(page, story))
        paragraphs += block->text;
    return paragraphs;
}

std::vector<bool> furnitureIn(const Outline &fragment)
{
    const std::vector<bool> isClear =
        clearElements(fragment, 0, 0, proseByElement(fragment), Purpose::Furniture);
    std::vector<bool> isFurniture;
    isFurniture.reserve(fragment.blocks.size());
    for (const Outline::Block &block : fragment.blocks)
        isFurniture.push_back(!isClear[block.element] || (isBareLink(block) && fragment.blocks.size() > 1));
    return isFurniture;
}

} // namespace copydesk
