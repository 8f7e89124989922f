#include "app/cli/corpus_options.h"
#include "core/evaluation/agreement_with_people.h"
#include "core/evaluation/evaluation_report.h"
#include "core/scoring/scorer.h"
#include "core/training/train_model.h"

namespace copydesk::cli {
namespace {

Evaluation evaluate(const Corpus &corpus, const Globals &globals)
{
    const auto model = globals.model.isEmpty() ? std::nullopt : std::optional(loadModel(globals.model));
    EncoderSetup setup = globals.encoderSetup();
    if (model)
        setup.layers = model->encoderLayers;
    SentenceEncoder encoder(setup);
    const Examples examples = Examples::from(corpus, encoder, reportProgress);
    return model ? evaluateModel(*model, examples)
                 : evaluateDesign(crossValidate(corpus, examples, reportProgress));
}

} // namespace

void declareEvaluate(CLI::App &command, const Globals &globals)
{
    auto files = std::make_shared<Corpus::Files>();
    auto human = std::make_shared<QString>();
    addCorpusOptions(command, *files);
    command
        .add_option("--human", *human,
                    "A folder of public sets that people labelled, to check --model or the shipped model on")
        ->type_name("DIR");
    const auto printReport = addReportFormat(command);
    addExamples(command,
                {{"Cross-validate the design", "evaluate --articles articles.jsonl --ratings ratings.csv"},
                 {"Measure a model on articles that it has not seen",
                  "evaluate --articles articles.jsonl --ratings ratings.csv --model house"}},
                "With --model DIR, it measures that model. Without, it trains one for each fold and measures "
                "it on that fold.");
    command.callback([=, &globals] {
        const Corpus corpus = Corpus::read(*files);
        std::vector<Evaluation::Agreement> agreements;
        if (!human->isEmpty()) {
            Scorer scorer = globals.scorer();
            agreements = agreementWithPeople(*human, scorer, reportProgress);
        }
        Evaluation evaluation = evaluate(corpus, globals);
        evaluation.agreements = agreements;
        printReport(toText(evaluation), toJson(evaluation));
    });
}

} // namespace copydesk::cli
