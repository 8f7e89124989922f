#include "app/cli/command.h"
#include "core/error.h"

#include <QCoreApplication>

#include <malloc.h>

using namespace copydesk::cli;

namespace {

struct Subcommand {
    const char *group;
    const char *name;
    const char *purpose;
    Declare *declare;
};

constexpr std::array Groups{
    std::pair{"export", "Write out what the library holds"},
    std::pair{"train", "Train a model"},
    std::pair{"recommender", "Learn from click logs to recommend without promoting the junk"},
    std::pair{"models", "List, restore and exchange the versions of a library's models"},
};

constexpr std::array Subcommands{
    Subcommand{nullptr, "score", "Score articles", declareScore},
    Subcommand{nullptr, "import", "Bring files into the library", declareImport},
    Subcommand{nullptr, "imports", "List or undo past imports", declareImports},
    Subcommand{nullptr, "list", "Score what is new in the library, and list the lowest first", declareList},
    Subcommand{nullptr, "back-up", "Write a whole copy of the library", declareBackUp},
    Subcommand{"export", "ratings", "As a table, or as a file for another desk", declareExportRatings},
    Subcommand{nullptr, "protocol", "Show or change how articles are rated", declareRatingProtocol},
    Subcommand{nullptr, "assign", "Share articles out among raters, in a file for each", declareAssign},
    Subcommand{nullptr, "raters", "List, exclude or restore raters", declareRaters},
    Subcommand{nullptr, "gaps", "List the marks that are two points or more apart", declareGaps},
    Subcommand{nullptr, "adjudicate", "Settle a gap", declareAdjudicate},
    Subcommand{nullptr, "dwell", "Show the stories that are read least and longest", declareDwell},
    Subcommand{nullptr, "read", "Print a document or a web page as Copydesk reads it", declareRead},
    Subcommand{nullptr, "feeds", "Watch RSS and Atom feeds for new articles", declareFeeds},
    Subcommand{nullptr, "evaluate", "Measure a model, or cross-validate the design, against ratings",
               declareEvaluate},
    Subcommand{"train", "aspects", "Train the model that scores the 14 aspects and quality",
               declareTrainAspects},
    Subcommand{"train", "dwell", "Fit the dwell estimate to a library's readers", declareTrainDwell},
    Subcommand{"models", "list", "List the versions", declareModelsList},
    Subcommand{"models", "show", "Print a version's report", declareModelsShow},
    Subcommand{"models", "activate", "Make a version the active one of its kind", declareModelsActivate},
    Subcommand{"models", "reset", "Go back to the general model of a kind", declareModelsReset},
    Subcommand{"models", "export", "Write a version as one file, for other desks", declareModelsExport},
    Subcommand{"models", "import", "Add a model from such a file", declareModelsImport},
    Subcommand{nullptr, "refresh", "Index and score what is new in the library", declareRefresh},
    Subcommand{nullptr, "study", "Report on the library's ratings: agreement, and what drives quality",
               declareStudy},
    Subcommand{nullptr, "preset", "Show or choose the weights that turn aspects into quality", declarePreset},
    Subcommand{"recommender", "train", "Train on all but the latest days, and report on those",
               declareRecommenderTrain},
    Subcommand{"recommender", "evaluate", "Report on the days that training left out",
               declareRecommenderEvaluate},
    Subcommand{"recommender", "rank", "Write a top list for each reader", declareRecommenderRank},
    Subcommand{"recommender", "explain", "Show one reader's lists without and with quality",
               declareRecommenderExplain},
    Subcommand{"recommender", "simulate", "Write a library of simulated clicks", declareRecommenderSimulate},
    Subcommand{nullptr, "fetch-encoder", "Download and check the language model, and print its folder",
               declareFetchEncoder},
    Subcommand{nullptr, "serve", "Answer the window's requests, as JSON lines", declareServe},
};

void addGlobalOptions(CLI::App &app, Globals &globals)
{
    app.set_version_flag("--version", "copydesk-cli " COPYDESK_VERSION);
    app.add_option("--library", globals.library, "A library, which is created if it is missing")
        ->type_name("FILE");
    app.add_option("--model", globals.model, "A model's folder or file, to use instead of the shipped one")
        ->type_name("DIR");
    app.add_option("--encoder", globals.encoderFolder,
                   "A folder that holds the encoder, so that it is not downloaded")
        ->type_name("DIR");
    app.add_option("--device", globals.device, "Where to run the encoder")
        ->check(CLI::IsMember({"auto", "cpu", "cuda"}));
    app.add_option("--precision", globals.precision, "fast is int8 on the CPU and fp16 on CUDA; full is fp32")
        ->check(CLI::IsMember({"fast", "full"}));
    app.add_option("--progress", "How to report progress and messages")
        ->check(CLI::IsMember({"text", "json"}))
        ->each([](const std::string &format) {
            if (format == "json")
                reportAsJson();
        });
}

int run(int argc, char **argv)
{
    CLI::App app("Tells a newsroom how good an article is, and why.", "copydesk-cli");
    app.require_subcommand(1)->fallthrough();
    Globals globals;
    addGlobalOptions(app, globals);
    for (const auto &[name, purpose] : Groups)
        app.add_subcommand(name, purpose)->require_subcommand(1);
    for (const Subcommand &entry : Subcommands) {
        CLI::App *parent = entry.group != nullptr ? app.get_subcommand(entry.group) : &app;
        entry.declare(*parent->add_subcommand(entry.name, entry.purpose), globals);
    }
    CLI11_PARSE(app, argc, argv);
    return EXIT_SUCCESS;
}

} // namespace

int main(int argc, char **argv)
{
    // Tensors of a few megabytes come and go all the time. By default each would be mapped afresh.
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
    try {
        const QCoreApplication application(argc, argv);
        const int status = run(argc, argv);
#ifndef __SANITIZE_ADDRESS__
        // All is saved and closed by now, and LibTorch would take a tenth of a second to unload.
        std::cout.flush();
        std::fflush(nullptr);
        std::quick_exit(status);
#endif
        return status;
    } catch (const copydesk::Cancelled &cancellation) {
        constexpr int Interrupted = 130;
        tell(copydesk::messageOf(cancellation));
        return Interrupted;
    } catch (const std::exception &failure) {
        tell(copydesk::messageOf(failure));
        return EXIT_FAILURE;
    }
}
