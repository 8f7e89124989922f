#include "app/cli/command.h"
#include "core/dwell/general_dwell_training.h"
#include "core/json.h"
#include "core/scoring/model.h"
#include "core/text_table.h"

using namespace Qt::StringLiterals;

namespace copydesk::cli {

void declareTrainDwell(CLI::App &command, const Globals &globals)
{
    auto sources = std::make_shared<GeneralDwellSources>();
    auto out = std::make_shared<QString>();
    const auto addFile = [&](const char *name, auto &target, const char *help) {
        command.add_option(name, target, help)->required()->type_name("FILE");
    };
    command.add_flag("--general")
        ->description("Fit the estimate that is not tied to one newsroom's readers")
        ->required();
    addFile("--parsely", sources->headlineExports, "Parse.ly post exports, for the effect of the headline");
    addFile("--marfeel", sources->bodyExport,
            "A Marfeel export with a text column, for the effect of length");
    addFile("--study-articles", sources->studyArticles,
            "The texts of a reading study, for the effect of difficulty");
    addFile("--study-visits", sources->studyVisits, "Its table of article_id and seconds");
    addFile("--articles", sources->referenceArticles,
            "Articles whose mean estimate is set to the paper's mean q");
    command.add_option("--out", *out, "The model's folder")->required()->type_name("DIR");
    const auto printReport = addReportFormat(command);

    command.callback([=, &globals] {
        SentenceEncoder encoder(globals.encoderSetup());
        const auto [dwell, checks] = fitGeneralDwell(*sources, encoder);
        saveGeneralDwell(dwell, *out);

        QList<QStringList> rows{{u"effect"_s, u"articles"_s, u"Pearson, out of fold"_s}};
        QJsonObject json;
        for (const auto &check : checks) {
            rows += {check.effect, QString::number(check.articles), QString::number(check.pearson, 'f', 2)};
            json[check.effect] =
                QJsonObject{{u"articles"_s, check.articles}, {u"pearson"_s, rounded(check.pearson)}};
        }
        printReport(textTable(rows), json);
    });
}

} // namespace copydesk::cli
