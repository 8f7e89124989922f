#include "app/cli/command.h"

namespace copydesk::cli {

void declareFetchEncoder(CLI::App &command, const Globals &globals)
{
    addExamples(command, {{"Fetch it now, to work offline later", "fetch-encoder"}});
    command.callback([&globals] {
        print(provideEncoder(globals.encoderFolder, Globals::reportDownload).toUtf8() + '\n');
    });
}

} // namespace copydesk::cli
