#pragma once

#include <CLI/CLI.hpp>

namespace copydesk::cli {

struct Example {
    std::string purpose;
    std::string arguments; ///< As typed after the program's name.
};

/// Ends the subcommand's help with the remark, if there is one, and the examples.
void addExamples(CLI::App &command, const std::vector<Example> &examples, const std::string &remark = {});

/// Lays help out for 80 columns, without the names of C++ types.
std::shared_ptr<CLI::FormatterBase> helpFormatter();

/// The help of the program and of every subcommand.
std::string wholeHelp(const CLI::App &program);

/// "copydesk-cli models list".
std::string pathOf(const CLI::App &command);

std::vector<std::string> subcommandNames(const CLI::App &command);

} // namespace copydesk::cli
