#include "core/library/kept_study.h"

#include "core/digest.h"
#include "core/dwell/observed_dwell.h"
#include "core/json.h"
#include "core/library/database.h"
#include "core/library/glm_preset.h"

#include <QDateTime>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

const QString StudyReportSetting = u"study.report"_s;
const QString StudyTimeSetting = u"study.made_at"_s;
const QString StudyRatingsSetting = u"study.ratings"_s;

QString fingerprintOf(const std::vector<RatedText> &rated)
{
    qint64 digest = 0;
    const auto addMarks = [&](const PerMeasure<double> &marks) {
        std::string digits;
        for (const double mark : marks)
            digits += std::isnan(mark) ? '-' : static_cast<char>('0' + std::lround(mark));
        digest = digestOf(std::string_view(digits), digest);
    };
    for (const RatedText &text : rated) {
        digest = digestOf(QString::number(text.text), digest);
        addMarks(text.adjudicated);
        for (const RatedText::Rating &rating : text.ratings) {
            digest = digestOf(rating.rater, digest);
            addMarks(rating.marks);
        }
    }
    return digestText(digest);
}

} // namespace

void keepStudy(Database &database, const Report &report, const std::vector<RatedText> &rated)
{
    if (database.isReadOnly())
        return;
    database.transact([&] {
        database.setSetting(StudyReportSetting, jsonText(toJson(report)));
        database.setSetting(StudyTimeSetting, QString::number(QDateTime::currentMSecsSinceEpoch()));
        database.setSetting(StudyRatingsSetting, fingerprintOf(rated) + observedMark(database));
    });
}

Report keptStudy(Database &database)
{
    return reportFromJson(jsonObjectFrom(database.setting(StudyReportSetting)));
}

StudyState studyState(Database &database)
{
    const std::vector<RatedText> rated = ratedTexts(database);
    const qint64 madeAt = database.setting(StudyTimeSetting).toLongLong();
    return {madeAt, !rated.empty(),
            madeAt != 0
                && database.setting(StudyRatingsSetting) != fingerprintOf(rated) + observedMark(database),
            usesPapersGlm(database)};
}

} // namespace copydesk
