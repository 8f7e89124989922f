#include "app/cli/command.h"
#include "core/library/database.h"
#include "core/ratings/protocol.h"
#include "core/text/article.h"

using namespace Qt::StringLiterals;

namespace copydesk::cli {

void declareRatingProtocol(CLI::App &command, const Globals &globals)
{
    auto changes = std::make_shared<QJsonObject>();
    const auto addSetting = [&]<typename Value>(const QString &key, const char *purpose, Value /*kind*/) {
        return command.add_option_function<Value>(
            "--" + QString(key).replace(u'_', u'-').toStdString(),
            [changes, key](Value value) { changes->insert(key, value); }, purpose);
    };
    addSetting(u"practice"_s, "Whether raters start with three practice articles", true)
        ->check(oneOf({"on", "off"}));
    addSetting(u"daily"_s, "After how many articles to suggest stopping, or 0", 0)
        ->check(wholeNumber(0, RatingProtocol::MostPerDay));
    addSetting(u"raters_per_article"_s, "How many should rate each article", 0)
        ->check(wholeNumber(1, RatingProtocol::MostRatersPerArticle));
    addSetting(u"fewest_words"_s, "The shortest article to sample", 0)
        ->check(wholeNumber(0, MaxArticleWords));
    addSetting(u"most_words"_s, "The longest article to sample", 0)->check(wholeNumber(0, MaxArticleWords));
    addSetting(u"least_sure_first"_s, "Whether the model's widest ranges come before an even sample", true)
        ->check(oneOf({"on", "off"}));
    addExamples(command, {{"Show the settings", "--library desk.copydesk protocol"},
                          {"Suggest stopping at 15, and drop the practice",
                           "--library desk.copydesk protocol --daily 15 --practice off"}});
    command.callback([changes, printAs = addReportFormat(command), &globals] {
        Database database = globals.database();
        QJsonObject settings = RatingProtocol::of(database).json();
        QString text;
        for (const QString &key : settings.keys()) {
            if (changes->contains(key))
                settings[key] = changes->value(key);
            text += u"%1: %2\n"_s.arg(key, settings.value(key).toVariant().toString());
        }
        if (!changes->isEmpty())
            RatingProtocol::fromJson(settings).saveIn(database);
        printAs(text, settings);
    });
}

} // namespace copydesk::cli
