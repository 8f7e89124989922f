#include "app/cli/help.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace copydesk::cli {
namespace {

constexpr int PageWidth = 80;
constexpr int NameWidth = 28;

std::string wrapped(const std::string &text, int width)
{
    const QRegularExpression line(u"(.{1,%1})(?: |$)"_s.arg(width));
    return QString::fromStdString(text).replace(line, u"\\1\n"_s).trimmed().toStdString();
}

std::string helpRow(const std::string &name, const std::string &description)
{
    std::ostringstream row;
    CLI::detail::format_help(row, name, wrapped(description, PageWidth - NameWidth), NameWidth);
    return row.str();
}

/// "FILE", "N" or "text|json". CLI11 puts the choices after the type and a colon.
std::string valueNameOf(const CLI::Option &option)
{
    const std::string name = option.get_type_name().substr(option.get_type_name().rfind(':') + 1);
    if (option.get_positional() && name.find('|') == std::string::npos)
        return option.get_name();
    return name == "INT" || name == "UINT" || name == "FLOAT" ? "N" : name;
}

class HelpFormatter : public CLI::Formatter
{
public:
    HelpFormatter() { label("Positionals", "Arguments"); }

    std::string make_help(const CLI::App *command, std::string /*name*/,
                          CLI::AppFormatMode mode) const override
    {
        const std::string pointer =
            command->get_parent() == nullptr
                ? ""
                : "\nFor --library and the other shared options: copydesk-cli --help\n";
        const std::string help = wrapped(command->get_description() + '.', PageWidth) + "\n\n"
                                 + make_usage(command, pathOf(*command)) + make_subcommands(command, mode)
                                 + make_positionals(command) + make_groups(command, mode) + '\n'
                                 + make_footer(command) + pointer;
        return CLI::detail::find_and_replace(help, "\n\n\n", "\n\n");
    }

    std::string make_subcommand(const CLI::App *command) const override
    {
        const std::vector<std::string> names = subcommandNames(*command);
        return helpRow(command->get_name(),
                       command->get_description()
                           + (names.empty() ? "" : " (" + CLI::detail::join(names, ", ") + ')'));
    }

    std::string make_option(const CLI::Option *option, bool isPositional) const override
    {
        if (isPositional)
            return helpRow(valueNameOf(*option), option->get_description());
        const bool takesValue = option->get_expected_max() > 0;
        std::string description = option->get_description();
        if (option->get_required())
            description += " (required)";
        else if (takesValue && !option->get_default_str().empty())
            description += " (default: " + option->get_default_str() + ')';
        return helpRow(option->get_name(false, true) + (takesValue ? ' ' + valueNameOf(*option) : ""),
                       description);
    }

    std::string make_option_name(const CLI::Option *option, bool /*isPositional*/) const override
    {
        return valueNameOf(*option);
    }
};

} // namespace

void addExamples(CLI::App &command, const std::vector<Example> &examples, const std::string &remark)
{
    std::string footer = remark.empty() ? "Examples:" : wrapped(remark, PageWidth) + "\n\nExamples:";
    for (const Example &example : examples)
        footer += "\n  # " + example.purpose + "\n  copydesk-cli " + example.arguments;
    command.footer(footer);
}

std::shared_ptr<CLI::FormatterBase> helpFormatter()
{
    return std::make_shared<HelpFormatter>();
}

std::string wholeHelp(const CLI::App &program)
{
    std::string help;
    for (std::vector waiting{&program}; !waiting.empty();) {
        const CLI::App *command = waiting.back();
        waiting.pop_back();
        help += "== " + pathOf(*command) + " ==\n\n"
                + HelpFormatter().make_help(command, {}, CLI::AppFormatMode::Normal) + '\n';
        std::ranges::reverse_copy(command->get_subcommands({}), std::back_inserter(waiting));
    }
    return help;
}

std::string pathOf(const CLI::App &command)
{
    std::string path = command.get_name();
    for (const CLI::App *parent = command.get_parent(); parent != nullptr; parent = parent->get_parent())
        path.insert(0, parent->get_name() + ' ');
    return path;
}

std::vector<std::string> subcommandNames(const CLI::App &command)
{
    std::vector<std::string> names;
    std::ranges::transform(command.get_subcommands({}), std::back_inserter(names), &CLI::App::get_name);
    return names;
}

} // namespace copydesk::cli
