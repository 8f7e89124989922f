// Times the Library page on the library that it is given, from the request to the repainted window.
#include "core/files.h"
#include "core/statistics/statistics.h"
#include "tests/support/support.h"
#include "ui/library/library_browser.h"
#include "ui/library/library_page.h"
#include "ui/main_window.h"

#include <QAction>
#include <QApplication>
#include <QElapsedTimer>
#include <QSettings>
#include <QTest>

#include <iostream>

using namespace copydesk;
using namespace Qt::StringLiterals;

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    const test::Scratch scratch;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, scratch.path());
    MainWindow window({test::cliPath(), {}}, QApplication::arguments().value(1));
    window.resize(1366, 700);
    window.show();
    QTest::qWait(3000);

    const auto millisecondsOf = [&](const std::function<void()> &act) {
        QElapsedTimer clock;
        clock.start();
        act();
        QEventLoop loop;
        QObject::connect(window.findChild<LibraryBrowser *>(), &LibraryBrowser::pictured, &loop,
                         &QEventLoop::quit);
        loop.exec();
        QApplication::processEvents();
        return static_cast<double>(clock.nsecsElapsed()) / 1e6;
    };
    std::cout << "| open the page | " << std::lround(millisecondsOf([&] {
        window.findChild<QAction *>(u"libraryPage"_s)->trigger();
    })) << " ms |\n";

    auto *browser = window.findChild<LibraryBrowser *>();
    const auto report = [&](const char *name, const std::function<void()> &act) {
        std::vector<double> times(5);
        std::ranges::generate(times, [&] { return millisecondsOf(act); });
        std::cout << "| " << name << " | " << std::lround(quantile(times, 0.5)) << " ms |\n";
    };
    report("read it again", [&] { browser->reload(); });
    const std::initializer_list<std::pair<const char *, View>> views{
        {"sort by quality", {.sort = u"quality"_s}},
        {"sort by headline", {.sort = u"title"_s}},
        {"lowest 5%", {.shortlist = Shortlist::Lowest}},
        {"filter by a range", {.ranges = {{u"quality"_s, {2, 3}}}}},
        {"search a rare word", {.search = u"volcano"_s}},
        {"search a common word", {.search = u"said"_s}},
        {"search a phrase", {.search = u"\"white house\""_s}},
    };
    for (const auto &named : views)
        report(named.first, [&] { browser->setView(named.second); });
    const QString status = QString::fromLatin1(readFile(u"/proc/self/status"_s));
    std::cout << "| the window's peak memory | "
              << status.section(u"VmHWM:"_s, 1).section(u"kB"_s, 0, 0).toInt() / 1024 << " MB |\n";
}
