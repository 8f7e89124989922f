#include "core/web/purpose.h"

#include <algorithm>
#include <cctype>
#include <ranges>
#include <unordered_set>

namespace copydesk {
namespace {

using NameWords = std::unordered_set<std::string_view>;

NameWords spaced(std::string_view list)
{
    NameWords words;
    for (const auto word : std::views::split(list, ' '))
        words.emplace(word.begin(), word.end());
    return words;
}

/// "post-meta" and "postMeta" are both "post", "meta".
std::vector<std::string> wordsInName(std::string_view name)
{
    std::vector<std::string> words;
    bool followsLower = false;
    bool followsLetter = false;
    for (const unsigned char c : name) {
        const bool isLetter = std::isalpha(c) != 0;
        if (isLetter && (!followsLetter || (followsLower && std::isupper(c) != 0)))
            words.emplace_back();
        if (isLetter)
            words.back() += static_cast<char>(std::tolower(c));
        followsLetter = isLetter;
        followsLower = std::islower(c) != 0;
    }
    return words;
}

Purpose purposeOfName(std::string_view name)
{
    // After these, a name tells of a state or a topic: "has-sidebar", "tag-social-media".
    static const NameWords qualifiers{"has",      "with",   "no",    "is",    "not",  "tag",
                                      "category", "format", "topic", "below", "under"};
    static const NameWords comments{"comment", "comments", "commentlist", "disqus", "replies", "respond"};
    static const NameWords furniture = spaced(
        "ad ads advert adverts advertisement advertising adsense dfp sponsor sponsored promo promos "
        "promotion outbrain taboola nav navbar navigation menu breadcrumb breadcrumbs pagination pager "
        "toolbar toc sidebar aside rail complementary footer contentinfo related recommended "
        "recommendations recirc recirculation popular trending teaser readmore next prev previous share "
        "shares sharing sharedaddy social follow newsletter subscribe subscription signup login cta donate "
        "donation cookie cookies consent gdpr modal popup dialog tooltip overlay button btn print caption "
        "captions cutline credit credits copyright gallery slideshow carousel pullquote player byline "
        "author authors bio meta metadata date timestamp tags disclaimer disclosure nocontent");
    static const NameWords headers{"header", "masthead", "headline",    "standfirst",
                                   "dek",    "subtitle", "subheadline", "excerpt"};
    static const NameWords stories{"article", "story", "post", "entry"};
    static const NameWords bodies{"body", "content", "text", "copy"};

    static const NameWords states{"enabled", "disabled", "open", "closed", "on", "off", "free", "allowed"};

    const auto words = wordsInName(name);
    if (!words.empty() && states.contains(words.back()))
        return Purpose::Unknown;
    const auto end =
        std::ranges::find_if(words, [](const std::string &word) { return qualifiers.contains(word); });
    const auto has = [&](const NameWords &known) {
        return std::any_of(words.begin(), end, [&](const std::string &word) { return known.contains(word); });
    };
    if (has(comments))
        return Purpose::Comments;
    if (has(furniture))
        return Purpose::Furniture;
    if (has(headers))
        return Purpose::Header;
    return has(stories) && has(bodies) ? Purpose::Story : Purpose::Unknown;
}

} // namespace

Purpose purposeOf(std::string_view tag, std::string_view names)
{
    static const NameWords furnitureTags{"nav",  "aside", "footer", "figcaption", "button",
                                         "form", "label", "dialog", "address",    "menu"};
    if (tag == "html" || tag == "body" || tag == "main" || tag == "tr") // A row is named for its data.
        return Purpose::Unknown;

    Purpose purpose = tag == "header" ? Purpose::Header : Purpose::Unknown;
    if (furnitureTags.contains(tag))
        purpose = Purpose::Furniture;
    bool isNamedStory = false;
    while (!names.empty()) {
        const std::string_view name = names.substr(0, names.find_first_of(" \t\r\n"));
        if (name == "articleBody")
            return Purpose::Story;
        const Purpose named = purposeOfName(name);
        isNamedStory = isNamedStory || named == Purpose::Story;
        purpose = std::max(purpose, named);
        names.remove_prefix(std::min(names.size(), name.size() + 1));
    }
    // Names that disagree, as in "entry-content share-area", settle nothing.
    return isNamedStory && purpose > Purpose::Story && !furnitureTags.contains(tag) ? Purpose::Unknown
                                                                                    : purpose;
}

} // namespace copydesk
