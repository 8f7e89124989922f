#pragma once

#include "core/digest.h"
#include "core/library/database.h"
#include "core/ratings/rated_texts.h"
#include "tests/support/support.h"

#include <QTest>
#include <sys/resource.h>

#include <csignal>

namespace copydesk::test {

/// CSV of articles "a0", "a1" and so on, of 160 to 790 words, in sections of unequal size.
inline QByteArray articlesCsv(int count)
{
    QByteArray csv = "id,title,section,body\n";
    for (int number = 0; number < count; ++number) {
        const QByteArray name = QByteArray::number(number);
        const QByteArray section =
            QByteArrayList{"News", "News", "News", "News", "Sport", "Arts"}.at(number % 6);
        csv +=
            "a" + name + ",Story " + name + ',' + section + ",Gov. Ruiz opened bridge " + name
            + " on Jan. 5. "
            + QByteArray("The town will pay for it over the next decade. ").repeated(15 + (number * 7) % 64)
            + '\n';
    }
    return csv;
}

inline CliRun runIn(const QString &library, const QStringList &arguments)
{
    return runCli(QStringList{QStringLiteral("--library"), library} + arguments);
}

/// The ratings that count, as "a1 Ana 1234-...", whatever keys the library gave them.
inline QStringList countingRatings(const QString &library)
{
    Database database(library);
    QStringList lines;
    for (const RatedText &text : ratedTexts(database)) {
        for (const RatedText::Rating &rating : text.ratings) {
            QString &line = lines.emplace_back(text.id + u' ' + rating.rater + u' ');
            for (const double mark : rating.marks)
                line += std::isnan(mark) ? QStringLiteral("-") : QString::number(mark);
        }
    }
    return lines;
}

/// While it lives, this process can write to no file.
class FullDisk
{
public:
    FullDisk()
        : m_handler(std::signal(SIGXFSZ, SIG_IGN))
    {
        getrlimit(RLIMIT_FSIZE, &m_limit);
        const rlimit none{0, m_limit.rlim_max};
        setrlimit(RLIMIT_FSIZE, &none);
    }
    ~FullDisk()
    {
        setrlimit(RLIMIT_FSIZE, &m_limit);
        std::ignore = std::signal(SIGXFSZ, m_handler);
    }
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    void (*m_handler)(int);
    rlimit m_limit{};
};

} // namespace copydesk::test
