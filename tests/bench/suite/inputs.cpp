#include "tests/bench/suite/inputs.h"

#include "core/error.h"
#include "core/files.h"
#include "core/json.h"
#include "core/measures/measures.h"
#include "core/report/table_writer.h"
#include "tests/documents/document_makers.h"

#include <QDateTime>
#include <QPdfWriter>
#include <QTextDocument>

using namespace Qt::StringLiterals;

namespace copydesk::bench {
namespace {

constexpr qint64 SecondsInDay = 86'400;

QByteArray idOf(qint64 number)
{
    return "story-" + QByteArray::number(number);
}

QByteArray addressOf(qint64 number)
{
    // Not in the order of the rows, as a slug would not be.
    return "https://news.example/" + QByteArray::number(number * 2'654'435'761 % 1'000'003, 36) + '-'
           + idOf(number);
}

QByteArray momentOf(qint64 seconds)
{
    static const QDateTime start(QDate(2025, 1, 1), QTime(0, 0), Qt::UTC);
    return start.addSecs(seconds).toString(Qt::ISODate).toLatin1();
}

double noise(std::mt19937_64 &random, double spread)
{
    return std::normal_distribution(0.0, spread)(random);
}

QString htmlOf(const QStringList &paragraphs)
{
    QString html = u"<h1>%1</h1>"_s.arg(paragraphs.first().toHtmlEscaped());
    for (const QString &paragraph : paragraphs.mid(1))
        html += u"<p>%1</p>\n"_s.arg(paragraph.toHtmlEscaped());
    return html;
}

} // namespace

Inputs::Inputs(const QString &articleFile, const QString &folder, std::uint64_t seed)
    : m_folder(QDir(folder).absoluteFilePath(u"seed-%1"_s.arg(seed)))
    , m_seed(seed)
{
    for (const QByteArray &line : readFile(articleFile).split('\n')) {
        const QJsonObject row = jsonObjectFrom(QByteArrayView(line));
        if (const Article article{{}, row[u"title"].toString(), row[u"body"].toString()};
            !article.title.isEmpty() && !article.body.isEmpty())
            m_real.push_back(article);
    }
    if (std::ssize(m_real) < ScoredArticles)
        throw Error(u"%1 must have at least %2 lines with a title and a body."_s.arg(articleFile)
                        .arg(ScoredArticles));
    std::ranges::shuffle(m_real, Random(seed));
    createFolder(m_folder.path());
}

QString Inputs::draft(qint64 words) const
{
    return once(u"draft-%1.txt"_s.arg(words),
                [&](const QString &path) { writeFile(path, paragraphsOf(words).join(u"\n\n").toUtf8()); });
}

QString Inputs::docx(qint64 words) const
{
    return once(u"draft-%1.docx"_s.arg(words), [&](const QString &path) {
        QByteArray body;
        for (const QString &paragraph : paragraphsOf(words))
            body +=
                test::wordParagraph(paragraph.toHtmlEscaped().toUtf8(), body.isEmpty() ? "Titel" : "Normal");
        test::writeDocx(path, body);
    });
}

QString Inputs::pdf(qint64 words) const
{
    return once(u"draft-%1.pdf"_s.arg(words), [&](const QString &path) {
        QTextDocument document;
        document.setHtml(htmlOf(paragraphsOf(words)));
        QPdfWriter writer(path);
        document.print(&writer);
    });
}

QString Inputs::webPage(qint64 words) const
{
    return once(u"draft-%1.html"_s.arg(words), [&](const QString &path) {
        QString links;
        for (qint64 number = 1; number <= words / 10; ++number)
            links += u"<li><a href='/%1'>%2</a></li>"_s.arg(number).arg(real(number).title.toHtmlEscaped());
        writeFile(path, u"<html><meta charset=utf-8><nav><ul>%1</ul></nav><article>%2</article></html>"_s
                            .arg(links, htmlOf(paragraphsOf(words)))
                            .toUtf8());
    });
}

QString Inputs::articles(qint64 count) const
{
    return cmsExport(u"articles"_s, count, MaxArticleCharacters);
}

QString Inputs::briefs(qint64 count) const
{
    return cmsExport(u"briefs"_s, count, 300);
}

QString Inputs::ratings(qint64 count) const
{
    QByteArray header = "article_id,rater";
    for (const MeasureInfo &measure : measures())
        header += ',' + measure.key.toLatin1();
    return table(u"ratings"_s, count, header, [this](QByteArray &csv, qint64 number, Random &random) {
        const double overall = 3 + meritOf(number) + noise(random, 0.5);
        for (int turn = 0; turn < (number % 5 == 0 ? 2 : 1); ++turn) {
            csv += idOf(number) + ",rater-" + QByteArray::number((number / 5 + turn) % 8);
            for (std::size_t measure = 0; measure < MeasureCount; ++measure)
                csv +=
                    ',' + QByteArray::number(std::clamp(std::lround(overall + noise(random, 0.6)), 1L, 5L));
            csv += '\n';
        }
    });
}

QString Inputs::averages(qint64 count) const
{
    return table(u"averages"_s, count, "URL,Views,Engaged minutes",
                 [this](QByteArray &csv, qint64 number, Random &random) {
                     const auto views = static_cast<qint64>(20 + random() % 5000);
                     const double minutes =
                         static_cast<double>(views) * std::exp2(meritOf(number) + noise(random, 0.5));
                     csv += addressOf(number) + "?utm_source=feed," + QByteArray::number(views) + ','
                            + QByteArray::number(minutes, 'f', 1) + '\n';
                 });
}

QString Inputs::visits(qint64 count) const
{
    constexpr qint64 EachSecond = 10;
    QByteArray moment;
    return table(
        u"visits"_s, count, "article_id,seconds,user_id,timestamp",
        [&](QByteArray &csv, qint64 number, Random &random) {
            if (number % EachSecond == 0)
                moment = momentOf(number / EachSecond);
            // A few stories get most of the visits.
            const double place = std::pow(static_cast<double>(random() % 1'000'000) / 1e6, 3);
            const auto tenths = static_cast<qint64>(std::exp2(static_cast<double>(random() % 1400) / 100));
            csv.append(idOf(static_cast<qint64>(place * VisitedArticles))).append(',');
            csv.append(QByteArray::number(tenths / 10)).append('.').append(QByteArray::number(tenths % 10));
            csv.append(",reader-")
                .append(QByteArray::number(random() % 900'000))
                .append(',')
                .append(moment)
                .append('\n');
        });
}

QString Inputs::impressions(qint64 count) const
{
    constexpr int Shown = 10;
    return table(u"impressions"_s, count, "impression,user,time,article,clicked,seconds",
                 [&](QByteArray &csv, qint64 number, Random &random) {
                     const QByteArray opening = QByteArray::number(number) + ",reader-"
                                                + QByteArray::number(random() % (count / 20)) + ','
                                                + momentOf(28 * SecondsInDay * number / count) + ',';
                     const auto first = static_cast<qint64>(random() % ShownArticles);
                     const auto chosen = static_cast<int>(random() % Shown);
                     for (int place = 0; place < Shown; ++place) {
                         const qint64 article = (first + qint64{37} * place) % ShownArticles;
                         const double seconds = std::exp2(6 + meritOf(article) + noise(random, 1.5));
                         const bool isClicked = place == chosen || meritOf(article) + noise(random, 1) > 2;
                         csv += opening + idOf(article)
                                + (isClicked ? ",1," + QByteArray::number(seconds, 'f', 1) : ",0,"_ba) + '\n';
                     }
                 });
}

QString Inputs::once(const QString &name, const std::function<void(const QString &)> &make) const
{
    const QString path = m_folder.filePath(name);
    if (!QFile::exists(path)) {
        const QString unfinished = m_folder.filePath(u"unfinished-"_s + name);
        QFile::remove(unfinished);
        make(unfinished);
        QFile::rename(unfinished, path);
    }
    return path;
}

const Article &Inputs::real(qint64 number) const
{
    return m_real[number % m_real.size()];
}

double Inputs::meritOf(qint64 number) const
{
    constexpr double UsualCharacters = 3000;
    return std::tanh(
        std::log(static_cast<double>(real(number % ScoredArticles).body.size()) / UsualCharacters));
}

QStringList Inputs::paragraphsOf(qint64 words) const
{
    QStringList paragraphs{real(0).title};
    for (qint64 number = 0; words > 0; ++number) {
        for (const QString &paragraph : real(number).body.split(u'\n', Qt::SkipEmptyParts)) {
            const QStringList own = paragraph.simplified().split(u' ').mid(0, words);
            words -= own.size();
            paragraphs += own.join(u' ');
        }
    }
    paragraphs.removeAll(QString());
    return paragraphs;
}

QString Inputs::table(const QString &name, qint64 count, const QByteArray &header,
                      const AddRows &addRows) const
{
    return once(u"%1-%2.csv"_s.arg(name).arg(count), [&](const QString &path) {
        Random random(m_seed);
        QByteArray csv = header + '\n';
        for (qint64 number = 0; number < count; ++number)
            addRows(csv, number, random);
        writeFile(path, csv);
    });
}

QString Inputs::cmsExport(const QString &name, qint64 count, qsizetype characters) const
{
    constexpr qint64 SecondsApart = 600;
    QByteArrayList bodies;
    return table(name, count, "id,title,body,section,author,date,url",
                 [&](QByteArray &csv, qint64 number, Random &random) {
                     const qint64 round = number / std::ssize(m_real);
                     if (round == 0)
                         bodies += csvText(real(number).body.left(characters)).toUtf8();
                     const QString title =
                         real(number).title + (round == 0 ? QString() : u" (%1)"_s.arg(round));
                     csv += QByteArrayList{idOf(number),
                                           csvText(title).toUtf8(),
                                           bodies.at(number % std::ssize(m_real)),
                                           "Desk " + QByteArray::number(random() % 12),
                                           "Writer " + QByteArray::number(random() % 200),
                                           momentOf(SecondsApart * number),
                                           addressOf(number) + '\n'}
                                .join(',');
                 });
}

} // namespace copydesk::bench
