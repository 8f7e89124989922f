#pragma once

#include <CLI/CLI.hpp>
#include <QString>

namespace copydesk::cli {

/// What is wrong with the arguments, what may have been meant, and where the help is.
QString explainMisuse(const CLI::App &program, const CLI::ParseError &error);

} // namespace copydesk::cli
