#include "app/cli/corpus_options.h"
#include "core/evaluation/evaluation_report.h"
#include "core/files.h"
#include "core/training/train_model.h"

namespace copydesk::cli {

void declareTrainAspects(CLI::App &command, const Globals &globals)
{
    auto files = std::make_shared<Corpus::Files>();
    auto out = std::make_shared<QString>();
    command.add_flag("--from-scratch")->description("Start from the pretrained encoder alone")->required();
    addCorpusOptions(command, *files);
    command.add_option("--out", *out, "The folder for the model")->required()->type_name("DIR");
    const auto printReport = addReportFormat(command);

    command.callback([=, &globals] {
        const Corpus corpus = Corpus::read(*files);
        createFolder(*out);
        const GeneralDwell dwell = loadGeneralDwell(*out);
        SentenceEncoder encoder(globals.encoderSetup());
        const Examples examples = Examples::from(corpus, encoder, reportProgress);
        const auto [model, outOfFold] = trainModel(corpus, examples, dwell, reportProgress);
        saveModel(model, *out);
        const Evaluation evaluation = evaluateDesign(outOfFold);
        printReport(toText(evaluation), toJson(evaluation));
    });
}

} // namespace copydesk::cli
