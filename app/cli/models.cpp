#include "app/cli/command.h"
#include "core/scoring/active_model.h"
#include "core/scoring/model_versions.h"

using namespace Qt::StringLiterals;

namespace copydesk::cli {
namespace {

std::shared_ptr<qint64> addVersionArgument(CLI::App &command)
{
    auto version = std::make_shared<qint64>();
    command.add_option("VERSION", *version, "As models list numbers it")->required()->check(wholeNumber(1));
    return version;
}

Report versionOutcome(const QString &sentence, qint64 version)
{
    return {sentence.arg(version), {}, {{u"version"_s, version}}};
}

void declareModelsList(CLI::App &command, const Globals &globals)
{
    addExamples(command, {{"See which are active", "--library desk.copydesk models list"}});
    command.callback([&globals, printReport = addReportPrinter(command)] {
        Database database = globals.database();
        loadActiveModel(database, globals.baseModelFolder());
        printReport(versionsReport(database));
    });
}

void declareModelsShow(CLI::App &command, const Globals &globals)
{
    addExamples(command, {{"See how version 2 compared with the one before",
                           "--library desk.copydesk models show 2"}});
    command.callback(
        [&globals, version = addVersionArgument(command), printReport = addReportPrinter(command)] {
            Database database = globals.database();
            printReport(modelVersion(database, *version).report);
        });
}

void declareModelsActivate(CLI::App &command, const Globals &globals)
{
    addExamples(command, {{"Go back to version 2", "--library desk.copydesk models activate 2"}});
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
    command.add_option("KIND", *name, "Which model")
        ->required()
        ->check(oneOf(keysOf(ModelKinds, qOverload<ModelKind>(keyOf))));
    addExamples(command, {{"Stop using the library's own aspect model",
                           "--library desk.copydesk models reset aspects"}});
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
    command.add_option("FILE", *path, "Where to write it, such as house.copydesk-model")
        ->required()
        ->check(notALibrary());
    addExamples(command, {{"Write version 2 for another desk",
                           "--library desk.copydesk models export 2 house.copydesk-model"}});
    command.callback([&globals, version, path, printReport = addReportPrinter(command)] {
        Database database = globals.database();
        exportVersion(database, *version, globals.baseModelFolder(), *path);
        printReport(versionOutcome(u"Version %1 has been exported."_s, *version));
    });
}

void declareModelsImport(CLI::App &command, const Globals &globals)
{
    auto path = std::make_shared<QString>();
    command.add_option("FILE", *path, "What models export wrote")->required();
    const CLI::Option *const activate =
        command.add_flag("--activate")->description("Also make it the active model of its kind");
    addExamples(command, {{"Use another desk's model",
                           "--library desk.copydesk models import house.copydesk-model --activate"}});
    command.callback([&globals, path, activate, printReport = addReportPrinter(command)] {
        Database database = globals.database();
        const qint64 version = importVersion(database, globals.baseModelFolder(), *path);
        if (activate->count() > 0)
            activateVersion(database, version, globals.baseModelFolder());
        printReport(versionOutcome(modelVersion(database, version).isActive
                                       ? u"The model is version %1, and is active."_s
                                       : u"The model is version %1. It is not active yet."_s,
                                   version));
    });
}

} // namespace

void declareModels(CLI::App &command, const Globals &globals)
{
    command.require_subcommand(1);
    declareModelsList(*command.add_subcommand("list", "List the versions"), globals);
    declareModelsShow(*command.add_subcommand("show", "Print a version's report"), globals);
    declareModelsActivate(*command.add_subcommand("activate", "Make a version the active one of its kind"),
                          globals);
    declareModelsReset(*command.add_subcommand("reset", "Go back to the general model of a kind"), globals);
    declareModelsExport(*command.add_subcommand("export", "Write a version as one file, for other desks"),
                        globals);
    declareModelsImport(*command.add_subcommand("import", "Add a model from another desk's file"), globals);
    addExamples(command, {{"See the versions", "--library desk.copydesk models list"},
                          {"Go back to one", "--library desk.copydesk models activate 2"}});
}

} // namespace copydesk::cli
