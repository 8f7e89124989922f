#pragma once

#include <QString>

#include <cstdint>
#include <optional>

namespace copydesk {

enum class StoryType : std::uint8_t { News, Brief, Feature, Opinion, Release, List };
inline constexpr std::size_t StoryTypeCount = 6;

QString keyOf(StoryType type);
QString pluralNameOf(StoryType type);
std::optional<StoryType> storyTypeWithKey(const QString &key);

} // namespace copydesk
