#include "app/cli/misuse.h"

#include "app/cli/help.h"

#include <QFileInfo>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace copydesk::cli {
namespace {

/// Levenshtein's distance.
std::size_t editsBetween(const std::string &one, const std::string &other)
{
    std::vector<std::size_t> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : one) {
        std::size_t diagonal = row[0]++;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const std::size_t replacing = diagonal + (letter == other[at - 1] ? 0 : 1);
            diagonal = std::exchange(row[at], std::min({replacing, row[at] + 1, row[at - 1] + 1}));
        }
    }
    return row.back();
}

QString guessAt(const std::string &typed, const std::vector<std::string> &names)
{
    constexpr std::size_t MostSlips = 2;
    const auto slips = [&](const std::string &name) {
        return std::min(editsBetween(typed, name),
                        name.starts_with(typed) ? MostSlips : typed.size() + MostSlips);
    };
    const auto nearest = std::ranges::min_element(names, {}, slips);
    return nearest == names.end() || slips(*nearest) > MostSlips
               ? QString()
               : u" Did you mean %1?"_s.arg(QString::fromStdString(*nearest));
}

/// With those that it inherits.
std::vector<std::string> optionNames(const CLI::App &command)
{
    std::vector<std::string> names;
    for (const CLI::App *level = &command; level != nullptr; level = level->get_parent()) {
        for (const CLI::Option *option : level->get_options()) {
            if (option->nonpositional() && !option->get_group().empty())
                names.push_back(option->get_name());
        }
    }
    return names;
}

QString explainSubcommand(const CLI::App &command, const std::vector<std::string> &leftOver)
{
    const std::vector<std::string> names = subcommandNames(command);
    const QString typed = leftOver.empty() ? QString() : QString::fromStdString(leftOver.front());
    const QString guess = typed.isEmpty() ? QString() : guessAt(leftOver.front(), names);
    if (!guess.isEmpty())
        return u"There is no subcommand “%1”.%2"_s.arg(typed, guess);
    if (command.get_parent() != nullptr)
        return u"After %1 comes one of %2."_s.arg(QString::fromStdString(command.get_name()),
                                                  QString::fromStdString(CLI::detail::join(names, ", ")));
    if (QFileInfo::exists(typed))
        return u"Say what to do with “%1”: put score or read before it, or --library for a library."_s.arg(
            typed);
    return typed.isEmpty() ? u"Name a subcommand."_s : u"There is no subcommand “%1”."_s.arg(typed);
}

QString causeOf(const CLI::ParseError &error, const CLI::App &command,
                const std::vector<std::string> &leftOver)
{
    // A mistyped option comes first, since it causes other errors.
    const auto option = std::ranges::find_if(
        leftOver, [](const std::string &word) { return word.size() > 1 && word[0] == '-'; });
    if (option != leftOver.end()) {
        const std::string typed = option->substr(0, option->find('='));
        return u"%1 has no option %2.%3"_s.arg(QString::fromStdString(command.get_name()),
                                               QString::fromStdString(typed),
                                               guessAt(typed, optionNames(command)));
    }
    const bool lacksSubcommand =
        command.get_require_subcommand_min() > 0 && error.get_name() == "RequiredError";
    if (lacksSubcommand || (!leftOver.empty() && !subcommandNames(command).empty()))
        return explainSubcommand(command, leftOver);
    if (!leftOver.empty())
        return u"“%1” is one argument too many. A name with spaces needs quotes."_s.arg(
            QString::fromStdString(leftOver.front()));
    return QString::fromUtf8(error.what())
               .replace(QRegularExpression(u": 1 required .* missing$"_s), u" needs a value"_s)
               .replace(QRegularExpression(u": At Most 1 required .*"_s), u" can be given only once"_s)
           + u'.';
}

} // namespace

QString explainMisuse(const CLI::App &program, std::span<char *> typed, const CLI::ParseError &error)
{
    std::vector<std::string> leftOver = program.remaining(true);
    std::erase(leftOver, "--");
    // What follows a stray word is not to be trusted, as in "recomender train".
    const auto stray = std::find_first_of(typed.begin(), typed.end(), leftOver.begin(), leftOver.end());
    const CLI::App *command = &program;
    while (!command->get_subcommands().empty()
           && std::count(typed.begin(), stray, command->get_subcommands().front()->get_name()) > 0)
        command = command->get_subcommands().front();
    return u"%1 See: %2 --help"_s.arg(causeOf(error, *command, leftOver),
                                      QString::fromStdString(pathOf(*command)));
}

} // namespace copydesk::cli
