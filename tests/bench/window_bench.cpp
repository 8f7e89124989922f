// Times the real window with the real worker:  window_bench ARTICLE.txt

#include "core/files.h"
#include "core/statistics/statistics.h"
#include "tests/gui/desk.h"

#include <QElapsedTimer>
#include <QScopedValueRollback>
#include <QTextStream>
#include <QTimer>

using namespace copydesk;

namespace {

double millisecondsOn(const QElapsedTimer &timer)
{
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Records how long each event keeps the UI thread from the next.
class TimedApplication : public QApplication
{
public:
    using QApplication::QApplication;

    std::vector<double> takeBlocks() { return std::exchange(m_blocks, {}); }

    bool notify(QObject *receiver, QEvent *event) override
    {
        if (QThread::currentThread() != thread() || m_isInEvent)
            return QApplication::notify(receiver, event);
        const QScopedValueRollback inEvent(m_isInEvent, true);
        QElapsedTimer timer;
        timer.start();
        const bool handled = QApplication::notify(receiver, event);
        m_blocks.push_back(millisecondsOn(timer));
        return handled;
    }

private:
    std::vector<double> m_blocks;
    bool m_isInEvent = false;
};

} // namespace

int main(int argc, char **argv)
{
    QElapsedTimer timer;
    timer.start();
    TimedApplication application(argc, argv);
    QTextStream out(stdout);
    const QString text = QString::fromUtf8(readFile(QApplication::arguments().value(1)));
    const test::Desk desk;
    out << "window ready: " << millisecondsOn(timer) << " ms\n";

    std::vector<double> latencies;
    QObject::connect(&desk.window().worker(), &Worker::scored, &application,
                     [&] { latencies.push_back(millisecondsOn(timer)); });
    QObject::connect(&desk.window().worker(), &Worker::ready, &application, [&] {
        out << "worker ready: " << millisecondsOn(timer) << " ms\n";
        QApplication::exit();
    });
    QApplication::exec();

    // Goes on for a moment after the scores come, so that drawing them is timed too.
    const auto runUntilScored = [&] {
        for (const std::size_t before = latencies.size(); latencies.size() == before;) {
            QEventLoop loop;
            QTimer::singleShot(80, &loop, &QEventLoop::quit);
            loop.exec();
        }
    };
    application.takeBlocks();
    timer.restart();
    desk.paste(text);
    runUntilScored();
    out << "paste to scores: " << latencies.front() << " ms; longest block "
        << std::ranges::max(application.takeBlocks()) << " ms\n";

    latencies.clear();
    for (const char key :
         QByteArray("the council met again and put the repair off for one more year ").repeated(2)) {
        timer.restart();
        QTest::keyClick(desk.body(), key);
        runUntilScored();
    }
    out << "key to scores: median " << quantile(latencies, 0.5) << " ms, p95 " << quantile(latencies, 0.95)
        << " ms; longest block " << std::ranges::max(application.takeBlocks()) << " ms\n";
}
