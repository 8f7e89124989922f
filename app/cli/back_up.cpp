#include "app/cli/command.h"
#include "core/library/database.h"

namespace copydesk::cli {

void declareBackUp(CLI::App &command, const Globals &globals)
{
    auto path = std::make_shared<QString>();
    command.add_option("file", *path, "Where to write the copy")->required()->type_name("FILE");
    command.callback([path, &globals] { globals.database().backUpTo(*path); });
}

} // namespace copydesk::cli
