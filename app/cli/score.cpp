#include "app/cli/command.h"
#include "app/cli/score_formats.h"
#include "core/scoring/score_files.h"

namespace copydesk::cli {
namespace {

struct ScoreOptions {
    std::vector<QString> files;
    std::string format = "text";
    bool withText = false;
};

void score(const ScoreOptions &options, const Globals &globals)
{
    Scorer scorer = globals.scorer();
    const ScoreFormat &format = scoreFormats().at(options.format);
    print(format.header(options.withText).toUtf8());
    const int problems =
        scoreFiles(options.files, scorer, tell, [&](const Article &article, const Assessment &assessment) {
            print(format.entry(article, assessment, options.withText).toUtf8());
        });

    if (!scorer.encoder().deviceNotice().isEmpty())
        tell(scorer.encoder().deviceNotice());
    if (options.format == "text")
        print(scorer.model().provenance.toUtf8() + '\n');
    if (problems > 0)
        throw CLI::RuntimeError(EXIT_FAILURE);
}

} // namespace

void declareScore(CLI::App &command, const Globals &globals)
{
    auto options = std::make_shared<ScoreOptions>();
    command
        .add_option("FILE", options->files,
                    "A document, a web address, a folder, a feed, or a table of id, title and body; or -")
        ->required()
        ->type_name("FILE");
    command.add_option("--format", options->format, "How to print the scores")
        ->check(scoreFormatCheck())
        ->capture_default_str();
    command.add_flag("--with-text", options->withText,
                     "Also print the body that the findings' offsets refer to");
    addExamples(command,
                {{"Check a draft", "score draft.docx"},
                 {"Score a table of id, title and body", "score stories.csv --format jsonl > scores.jsonl"},
                 {"Score standard input with the newsroom's own model",
                  "--library desk.copydesk score - < draft.txt"}},
                "In plain text, the first line is the headline. An article that gets no score is a result; a "
                "file that cannot be read is reported, and the rest are still scored.");
    command.callback([options, &globals] { score(*options, globals); });
}

} // namespace copydesk::cli
