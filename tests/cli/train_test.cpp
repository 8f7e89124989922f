#include "core/json.h"
#include "core/training/edits.h"
#include "tests/support/support.h"

#include <QTest>

using namespace copydesk;
using namespace Qt::StringLiterals;

/// Trains on simulated ratings: 5 for excerpts of the good sample, and 1 for those of the clickbait one.
class TrainTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        QByteArray articles;
        for (const MeasureInfo &measure : measures())
            m_ratings += u',' + measure.key;
        std::mt19937 random(1);
        for (int id = 0; id < 36; ++id) {
            const bool isGood = id % 2 == 0;
            const Article sample = test::sampleArticle(isGood ? u"good"_s : u"clickbait"_s);
            QStringList paragraphs = sample.body.split(u"\n\n"_s);
            std::shuffle(paragraphs.begin(), paragraphs.end(), random);
            articles += jsonLine({{u"id"_s, id},
                                  {u"title"_s, sample.title},
                                  {u"body"_s, paragraphs.first(4).join(u'\n')},
                                  {u"fold"_s, id % 3},
                                  {u"type"_s, isGood ? u"news"_s : u"list"_s}});
            // Nobody could judge fluency in the first.
            m_ratings += u"\n%1,simulated,%2"_s.arg(id).arg(id == 0 ? QString() : u"3"_s)
                         + (isGood ? u",5"_s : u",1"_s).repeated(14);
        }
        m_articles = m_scratch.write(u"articles.jsonl"_s, articles);
    }

    void trainsAModelThatScoresAndEvaluates()
    {
        const QString model = m_scratch.filePath(u"model"_s);
        const auto training =
            run({u"train"_s, u"aspects"_s, u"--from-scratch"_s, u"--out"_s, model}, m_ratings);
        QVERIFY2(training.exitCode == 0, qPrintable(training.messages));
        const QJsonValue report = training.jsonLines().value(0);
        QVERIFY(report[u"cross_validated"].toBool());
        QVERIFY(report[u"predictors"][u"copydesk"][u"gain"][u"quality"].toDouble() > 0.7);
        QVERIFY(report[u"predictors"][u"bag_of_words"][u"gain"][u"quality"].toDouble() > 0.5);
        VERIFY_NEAR(report[u"predictors"][u"mean"][u"rmse"][u"quality"].toDouble(), 2.0, 1e-3);
        QCOMPARE(report[u"type_accuracy"].toDouble(), 1.0);

        const auto scoring =
            test::runCli({u"--model"_s, model, u"score"_s, u"-"_s}, test::sampleText(u"good"_s).toUtf8());
        VERIFY_CONTAINS(QString::fromUtf8(scoring.output),
                        QRegularExpression(u"Editorial quality +[45]\\."_s));
        VERIFY_CONTAINS(QString::fromUtf8(scoring.output),
                        u"Learned from 36 ratings of 36 articles by 1 rater.");

        const QJsonValue measured = run({u"evaluate"_s, u"--model"_s, model}, m_ratings).jsonLines().value(0);
        QVERIFY(!measured[u"cross_validated"].toBool(true));
        QVERIFY(measured[u"predictors"][u"copydesk"][u"gain"][u"quality"].toDouble() > 0.7);
    }

    void namesWhatIsWrongWithTheRatings()
    {
        VERIFY_CONTAINS(run({u"evaluate"_s}, m_ratings + u"\n3,simulated"_s + u",6"_s.repeated(15)).messages,
                        u"row 38: fluency is “6”");
        const auto tooFew = run({u"evaluate"_s}, m_ratings.section(u'\n', 0, 5));
        QCOMPARE(tooFew.exitCode, 1);
        VERIFY_CONTAINS(tooFew.messages, u"at least 30 rated English articles, and there are 5");
    }

private:
    test::CliRun run(const QStringList &command, const QString &ratings) const
    {
        return test::runCli(command
                            + QStringList{u"--articles"_s, m_articles, u"--ratings"_s,
                                          m_scratch.write(u"ratings.csv"_s, ratings.toUtf8()),
                                          u"--format=json"_s});
    }

    test::Scratch m_scratch;
    QString m_articles;
    QString m_ratings = u"article_id,rater"_s;
};

QTEST_GUILESS_MAIN(TrainTest)
#include "train_test.moc"
