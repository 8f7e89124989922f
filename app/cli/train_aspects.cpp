#include "app/cli/corpus_options.h"
#include "core/error.h"
#include "core/evaluation/evaluation_report.h"
#include "core/files.h"
#include "core/library/database.h"
#include "core/training/retrain.h"
#include "core/training/train_model.h"

namespace copydesk::cli {
namespace {

struct TrainAspectsOptions {
    Corpus::Files files;
    QString out;
    bool isFromScratch = false;
    RetrainingOptions retraining;
};

Evaluation trainFromScratch(const TrainAspectsOptions &options, const Globals &globals)
{
    const Corpus corpus = Corpus::read(options.files);
    createFolder(options.out);
    const GeneralDwell dwell = loadGeneralDwell(options.out);
    SentenceEncoder encoder(globals.encoderSetup());
    const Examples examples = Examples::from(corpus, encoder, reportProgress);
    const auto [model, outOfFold] =
        trainModel(corpus, examples, dwell, {options.retraining.seed, reportProgress, reportCurve});
    saveModel(model, options.out);
    return evaluateDesign(outOfFold);
}

} // namespace

void declareTrainAspects(CLI::App &command, const Globals &globals)
{
    auto options = std::make_shared<TrainAspectsOptions>();
    CLI::Option *const all =
        command.add_flag("--all", options->retraining.trainsAll,
                         "Train the whole network on the library's ratings: for thousands of them");
    command
        .add_option("--seed", options->retraining.seed,
                    "The same seed and ratings give the same model and report")
        ->check(wholeNumber(0))
        ->capture_default_str();
    CLI::Option *const fromScratch = command
                                         .add_flag("--from-scratch", options->isFromScratch,
                                                   "Train from files and the pretrained encoder alone")
                                         ->excludes(all);
    addCorpusOptions(command, options->files);
    command.add_option("--out", options->out, "The folder for the model")->type_name("DIR");
    for (const char *name : {"--articles", "--ratings", "--out"})
        fromScratch->needs(command.get_option(name)->required(false));
    for (const char *name : {"--articles", "--ratings", "--out", "--unrated", "--headline-pairs"})
        command.get_option(name)
            ->needs(fromScratch)
            ->group("With --from-scratch, which needs --articles, --ratings and --out");
    addExamples(
        command,
        {{"Teach the model the newsroom's standards", "--library desk.copydesk train aspects"},
         {"Train a new model from files",
          "train aspects --from-scratch --articles articles.jsonl --ratings ratings.csv --out house"}},
        "With --library, it corrects the general model by the library's ratings, and makes the result active "
        "if it is better.");
    command.callback([options, &globals, printReport = addReportFormat(command)] {
        if (options->isFromScratch) {
            const Evaluation evaluation = trainFromScratch(*options, globals);
            printReport(toText(evaluation), toJson(evaluation));
            return;
        }
        Database database = globals.database();
        const Report report =
            retrain(database, globals.scoringSetup(), options->retraining, reportProgress, reportCurve);
        printReport(toText(report), toJson(report));
    });
}

} // namespace copydesk::cli
