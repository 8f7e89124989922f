#include "app/cli/command.h"
#include "core/scoring/active_model.h"
#include "core/scoring/model_versions.h"

using namespace Qt::StringLiterals;

namespace copydesk::cli {
namespace {

std::shared_ptr<qint64> addVersionArgument(CLI::App &command)
{
    auto version = std::make_shared<qint64>();
    command.add_option("version", *version, "As `models list` numbers it")->required();
    return version;
}

Report versionOutcome(const QString &sentence, qint64 version)
{
    return {sentence.arg(version), {}, {{u"version"_s, version}}};
}

} // namespace

void declareModelsList(CLI::App &command, const Globals &globals)
{
    command.callback([&globals, printReport = addReportPrinter(command)] {
        Database database = globals.database();
        loadActiveModel(database, globals.baseModelFolder());
        printReport(versionsReport(database));
    });
}

void declareModelsShow(CLI::App &command, const Globals &globals)
{
    command.callback(
        [&globals, version = addVersionArgument(command), printReport = addReportPrinter(command)] {
            Database database = globals.database();
            printReport(modelVersion(database, *version).report);
        });
}

void declareModelsActivate(CLI::App &command, const Globals &globals)
{
    command.callback(
        [&globals, version = addVersionArgument(command), printReport = addReportPrinter(command)] {
            Database database = globals.database();
            activateVersion(database, *version, globals.baseModelFolder());
            printReport(versionOutcome(u"Version %1 is now active."_s, *version));
        });
}

void declareModelsReset(CLI::App &command, const Globals &globals)
{
    std::map<std::string, ModelKind> kinds;
    for (const ModelKind kind : ModelKinds)
        kinds[keyOf(kind).toStdString()] = kind;
    auto name = std::make_shared<std::string>();
    command.add_option("kind", *name, "Which model")->required()->check(CLI::IsMember(kinds));
    command.callback([&globals, kinds, name, printReport = addReportPrinter(command)] {
        Database database = globals.database();
        deactivateKind(database, kinds.at(*name), globals.baseModelFolder());
        printReport({u"The library's own %1 model is no longer active. Its versions are kept."_s.arg(
            keyOf(kinds.at(*name)))});
    });
}

void declareModelsExport(CLI::App &command, const Globals &globals)
{
    const auto version = addVersionArgument(command);
    auto path = std::make_shared<QString>();
    command.add_option("file", *path, "Where to write it, such as house.copydesk-model")
        ->required()
        ->type_name("FILE");
    command.callback([&globals, version, path, printReport = addReportPrinter(command)] {
        Database database = globals.database();
        exportVersion(database, *version, globals.baseModelFolder(), *path);
        printReport(versionOutcome(u"Version %1 has been exported."_s, *version));
    });
}

void declareModelsImport(CLI::App &command, const Globals &globals)
{
    auto path = std::make_shared<QString>();
    command.add_option("file", *path, "What `models export` wrote")->required()->type_name("FILE");
    const CLI::Option *const activate =
        command.add_flag("--activate")->description("Also make it the active model of its kind");
    command.callback([&globals, path, activate, printReport = addReportPrinter(command)] {
        Database database = globals.database();
        const qint64 version = importVersion(database, *path);
        if (activate->count() > 0)
            activateVersion(database, version, globals.baseModelFolder());
        printReport(versionOutcome(modelVersion(database, version).isActive
                                       ? u"The model is version %1, and is active."_s
                                       : u"The model is version %1. It is not active yet."_s,
                                   version));
    });
}

} // namespace copydesk::cli
