#pragma once

#include <CLI/CLI.hpp>
#include <QString>

#include <span>

namespace copydesk::cli {

/// What is wrong with the arguments, what may have been meant, and where the help is.
QString explainMisuse(const CLI::App &program, std::span<char *> typed, const CLI::ParseError &error);

} // namespace copydesk::cli
