#include "app/cli/command.h"
#include "app/cli/misuse.h"
#include "core/error.h"

#include <QCoreApplication>

#include <malloc.h>

#include <csignal>

using namespace copydesk::cli;
using namespace Qt::StringLiterals;

namespace {

struct Subcommand {
    const char *task;
    const char *name;
    const char *purpose;
    Declare *declare;
};

constexpr const char *Checking = "Check articles";
constexpr const char *Keeping = "Keep a library";
constexpr const char *Rating = "Rate as a team";
constexpr const char *Analysing = "Analyse ratings and readers";
constexpr const char *Training = "Train models";
constexpr const char *SettingUp = "Set up";

constexpr std::array Subcommands{
    Subcommand{Checking, "score", "Score articles, and say what to change", declareScore},
    Subcommand{Checking, "read", "Print a document or web page as Copydesk reads it", declareRead},
    Subcommand{Keeping, "import", "Bring files into the library", declareImport},
    Subcommand{Keeping, "imports", "Look back at past imports", declareImports},
    Subcommand{Keeping, "feeds", "Watch RSS and Atom feeds for new articles", declareFeeds},
    Subcommand{Keeping, "list", "Score what is new, and list the lowest first", declareList},
    Subcommand{Keeping, "refresh", "Index and score what is new", declareRefresh},
    Subcommand{Keeping, "back-up", "Write a whole copy of the library", declareBackUp},
    Subcommand{Rating, "protocol", "Show or change how articles are rated", declareRatingProtocol},
    Subcommand{Rating, "assign", "Share articles out, in a file for each rater", declareAssign},
    Subcommand{Rating, "raters", "Show who has rated, and choose who counts", declareRaters},
    Subcommand{Rating, "gaps", "List the marks that are two points or more apart", declareGaps},
    Subcommand{Rating, "adjudicate", "Settle a gap", declareAdjudicate},
    Subcommand{Rating, "export", "Write out what raters have said", declareExport},
    Subcommand{Analysing, "study", "Report on agreement, and on what drives quality", declareStudy},
    Subcommand{Analysing, "dwell", "Show the stories that are read least and longest", declareDwell},
    Subcommand{Analysing, "recommender", "Learn from click logs to recommend without promoting the junk",
               declareRecommender},
    Subcommand{Training, "train", "Train a model", declareTrain},
    Subcommand{Training, "evaluate", "Measure a model, or the design, against ratings", declareEvaluate},
    Subcommand{Training, "models", "Choose among and exchange a library's models", declareModels},
    Subcommand{Training, "preset", "Choose the weights that turn aspects into quality", declarePreset},
    Subcommand{SettingUp, "fetch-encoder", "Download the language model, and print its folder",
               declareFetchEncoder},
    Subcommand{SettingUp, "serve", "Answer the window's requests, as JSON lines", declareServe},
};

constexpr int MisuseStatus = 2;
constexpr int InterruptedStatus = 130;

void addGlobalOptions(CLI::App &program, Globals &globals)
{
    program.add_flag_callback(
        "--help-all", [] { throw CLI::CallForAllHelp(); }, "Show the help of every subcommand");
    program.set_version_flag("--version", "copydesk-cli " COPYDESK_VERSION, "Show the version");
    program.option_defaults()->group("Shared options, before or after any subcommand");
    program.add_option("--library", globals.library, "A library, which is created if it is missing")
        ->type_name("FILE")
        ->check(notAFolder());
    program
        .add_option("--model", globals.model, "A model's folder or file, to use instead of the shipped one")
        ->type_name("DIR");
    program
        .add_option("--encoder", globals.encoderFolder,
                    "A folder that holds the encoder, so that it is not downloaded")
        ->type_name("DIR");
    program.add_option("--device", globals.device, "Where to run the encoder")
        ->check(oneOf({"auto", "cpu", "cuda"}))
        ->default_str("auto");
    program
        .add_option("--precision", globals.precision,
                    "fast is int8 on the CPU and fp16 on CUDA; full is fp32")
        ->check(oneOf({"fast", "full"}))
        ->default_str("fast");
    program.add_option("--progress", "How to report progress and messages")
        ->check(oneOf({"text", "json"}))
        ->default_str("text")
        ->each([](const std::string &format) {
            if (format == "json")
                reportAsJson();
        });
    const CLI::Option *checksOnly =
        program.add_flag("--check-arguments")
            ->description("Only say what is wrong with the arguments, and do nothing");
    program.parse_complete_callback([checksOnly] {
        if (checksOnly->count() > 0)
            throw CLI::Success();
    });
    program.option_defaults()->group("Options");
}

void declareProgram(CLI::App &program, Globals &globals)
{
    program.formatter(helpFormatter());
    program.set_help_flag("-h,--help", "Show this help");
    program.require_subcommand(1)->fallthrough();
    addGlobalOptions(program, globals);
    for (const Subcommand &entry : Subcommands) {
        CLI::App *command = program.add_subcommand(entry.name, entry.purpose);
        entry.declare(*command, globals);
        command->group(entry.task);
    }
    addExamples(
        program,
        {{"Check a draft", "score draft.docx"},
         {"Start a library from a CMS's export", "--library desk.copydesk import articles export.xlsx"},
         {"Find its weakest stories", "--library desk.copydesk list --view lowest"},
         {"Learn more of a subcommand", "import dwell --help"}},
        "Results go to standard output and messages to standard error. The exit status is 1 after a failure, "
        "2 for wrong arguments and 130 when cancelled.");
}

/// Last first, as CLI11 takes them. `help score` means `score --help`.
std::vector<std::string> argumentsToParse(std::span<char *> typed)
{
    std::vector<std::string> arguments(typed.rbegin(), typed.rend());
    if (!arguments.empty() && arguments.back() == "help") {
        arguments.pop_back();
        arguments.insert(arguments.begin(), "--help");
    }
    return arguments;
}

int run(std::span<char *> typed)
{
    CLI::App program("Tells a newsroom how good an article is, and why", "copydesk-cli");
    Globals globals;
    declareProgram(program, globals);
    if (typed.empty()) {
        std::cerr << program.help();
        return MisuseStatus;
    }
    try {
        program.parse(argumentsToParse(typed));
    } catch (const CLI::CallForAllHelp &) {
        print(QByteArray::fromStdString(wholeHelp(program)));
    } catch (const CLI::Success &request) {
        return program.exit(request);
    } catch (const CLI::RuntimeError &reported) {
        return reported.get_exit_code();
    } catch (const CLI::ParseError &error) {
        tell(explainMisuse(program, typed, error));
        return MisuseStatus;
    }
    return EXIT_SUCCESS;
}

} // namespace

int main(int argc, char **argv)
{
    // Tensors of a few megabytes come and go all the time. By default each would be mapped afresh.
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
    // A limit on a file's size is then reported like a full disk.
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
    try {
        const QCoreApplication application(argc, argv);
        const int status = run(std::span(argv, argc).subspan(1));
#ifndef __SANITIZE_ADDRESS__
        // All is saved and closed by now, and LibTorch would take a tenth of a second to unload.
        std::cout.flush();
        std::fflush(nullptr);
        std::quick_exit(status);
#endif
        return status;
    } catch (const copydesk::Cancelled &cancellation) {
        tell(copydesk::messageOf(cancellation));
        return InterruptedStatus;
    } catch (const std::bad_alloc &) {
        tell(
            u"Copydesk ran out of memory. Close other programs, or work on a smaller file, and try again."_s);
        return EXIT_FAILURE;
    } catch (const std::exception &failure) {
        tell(copydesk::messageOf(failure));
        return EXIT_FAILURE;
    }
}
