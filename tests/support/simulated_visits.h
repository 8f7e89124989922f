#pragma once

#include <QByteArray>
#include <QDate>
#include <QList>

#include <random>

namespace copydesk::test {

/// A simulated log of 20 visits to each of 64 stories, half in Politics and half in Sport, with the
/// typical seconds of each.
inline QByteArray simulatedVisits(double politics, double sport)
{
    const QList<QByteArray> towns{"Ashby",  "Brook",   "Carden", "Dunmore",
                                  "Elston", "Fairlea", "Glenby", "Holt"};
    const QList<QByteArray> headlines{
        "council votes on school budget",     "striker scores late winner",
        "mayor faces inquiry over contracts", "team wins league match at home",
        "councillors approve a tax rise",     "coach praises goalkeeper after cup tie",
        "planning board delays housing vote", "players celebrate derby victory"};
    std::mt19937 random(2022);
    QByteArray log = "article_id,title,section,published,seconds\n";
    for (int story = 0; story < 64; ++story) {
        const bool isPolitics = story % 2 == 0;
        const QByteArray cells = "s" + QByteArray::number(story) + ',' + towns[story / 8] + ' '
                                 + headlines[story % 8] + (isPolitics ? ",Politics," : ",Sport,")
                                 + QDate(2026, 1, 1).addDays(story).toString(Qt::ISODate).toLatin1() + ',';
        for (int visit = 0; visit < 20; ++visit)
            log += cells
                   + QByteArray::number((isPolitics ? politics : sport)
                                        * std::exp2(static_cast<double>(random() % 400) / 100 - 2))
                   + '\n';
    }
    return log;
}

} // namespace copydesk::test
