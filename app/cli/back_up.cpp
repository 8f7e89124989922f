#include "app/cli/command.h"
#include "core/library/database.h"

using namespace Qt::StringLiterals;

namespace copydesk::cli {

void declareBackUp(CLI::App &command, const Globals &globals)
{
    auto path = std::make_shared<QString>();
    command.add_option("FILE", *path, "Where to write the copy")->required()->check(notAFolder());
    addExamples(command, {{"Copy it, even while the window has it open",
                           "--library desk.copydesk back-up monday.copydesk"}});
    command.callback([path, &globals] {
        globals.database().backUpTo(*path);
        tell(u"Wrote %1."_s.arg(*path));
    });
}

} // namespace copydesk::cli
