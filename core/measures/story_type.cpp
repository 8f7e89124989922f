#include "core/measures/story_type.h"

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

struct Names {
    QLatin1StringView key;
    QLatin1StringView plural;
};

constexpr std::array<Names, StoryTypeCount> Table{{
    {"news"_L1, "news stories"_L1},
    {"brief"_L1, "briefs"_L1},
    {"feature"_L1, "features"_L1},
    {"opinion"_L1, "opinion pieces"_L1},
    {"release"_L1, "press releases"_L1},
    {"list"_L1, "list articles"_L1},
}};

} // namespace

QString keyOf(StoryType type)
{
    return Table.at(static_cast<std::size_t>(type)).key;
}

QString pluralNameOf(StoryType type)
{
    return Table.at(static_cast<std::size_t>(type)).plural;
}

std::optional<StoryType> storyTypeWithKey(const QString &key)
{
    const auto *const found = std::ranges::find(Table, key, &Names::key);
    return found == Table.end() ? std::nullopt : std::optional(static_cast<StoryType>(found - Table.begin()));
}

} // namespace copydesk
