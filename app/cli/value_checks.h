#pragma once

#include <CLI/CLI.hpp>

#include <optional>

/// Checks of an option's value, whose refusals say what would be accepted.
namespace copydesk::cli {

CLI::Validator oneOf(const std::vector<std::string> &choices);
CLI::Validator wholeNumber(long long least, std::optional<long long> most = {});
CLI::Validator realNumber(double least, double most);
CLI::Validator notAFolder();
/// For a file that will be replaced, whatever its name.
CLI::Validator notALibrary();

/// For oneOf(): the key of each item.
template <typename Items, typename KeyOf>
std::vector<std::string> keysOf(const Items &items, KeyOf keyOfItem)
{
    std::vector<std::string> keys;
    keys.reserve(std::size(items));
    for (const auto &item : items)
        keys.push_back(std::invoke(keyOfItem, item).toStdString());
    return keys;
}

} // namespace copydesk::cli
