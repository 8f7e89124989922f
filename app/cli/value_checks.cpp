#include "app/cli/value_checks.h"

#include "core/library/database.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace copydesk::cli {
namespace {

CLI::Validator accepting(const QString &wanted, const std::function<bool(const QString &)> &accepts)
{
    return {[=](const std::string &value) {
                const QString given = QString::fromStdString(value);
                return accepts(given) ? std::string() : u"“%1” is not %2"_s.arg(given, wanted).toStdString();
            },
            ""};
}

} // namespace

CLI::Validator oneOf(const std::vector<std::string> &choices)
{
    CLI::Validator check = accepting(
        u"one of "_s + QString::fromStdString(CLI::detail::join(choices, ", ")),
        [choices](const QString &given) { return std::ranges::count(choices, given.toStdString()) > 0; });
    return check.description(CLI::detail::join(choices, "|"));
}

CLI::Validator wholeNumber(long long least, std::optional<long long> most)
{
    return accepting(most ? u"a whole number from %1 to %2"_s.arg(least).arg(*most)
                          : u"a whole number of %1 or more"_s.arg(least),
                     [=](const QString &given) {
                         // Written back, so that 010 is refused and not read as octal.
                         const long long number = given.toLongLong();
                         return given == QString::number(number) && least <= number
                                && number <= most.value_or(number);
                     });
}

CLI::Validator realNumber(double least, double most)
{
    return accepting(u"a number from %1 to %2"_s.arg(least).arg(most), [=](const QString &given) {
        bool isNumber = false;
        const double number = given.toDouble(&isNumber);
        return isNumber && least <= number && number <= most;
    });
}

CLI::Validator notAFolder()
{
    return accepting(u"a file, but a folder. Name a file in it"_s,
                     [](const QString &path) { return !path.endsWith(u'/') && !QFileInfo(path).isDir(); });
}

CLI::Validator notALibrary()
{
    return accepting(u"to be written over: that is a library's name. Choose another"_s,
                     std::not_fn(isLibraryPath));
}

} // namespace copydesk::cli
