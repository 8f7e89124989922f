// Reads the saved pages that are named, and prints their headlines and texts and the time taken, as JSON.
// pages.py runs it.

#include "core/files.h"
#include "core/json.h"
#include "core/text/asides.h"
#include "core/web/web_page.h"

#include <QElapsedTimer>
#include <QFileInfo>

#include <ctime>
#include <iostream>
#include <span>

using namespace copydesk;
using namespace Qt::StringLiterals;

int main(int argc, char **argv)
{
    QJsonObject pages;
    double seconds = 0;
    double cpuSeconds = 0;
    for (const char *argument : std::span(argv, argc).subspan(1)) {
        const QString path = QString::fromLocal8Bit(argument);
        const QByteArray html = readFile(path);
        QElapsedTimer timer;
        timer.start();
        const std::clock_t start = std::clock();
        const Document page = readWebPage(html);
        const QString body = withAsidesRemoved(page.body, findAsides(page.body));
        cpuSeconds += static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        seconds += static_cast<double>(timer.nsecsElapsed()) / 1e9;
        pages[QFileInfo(path).baseName()] = QJsonObject{{u"title"_s, page.title}, {u"body"_s, body}};
    }
    std::cout
        << jsonLine({{u"pages"_s, pages}, {u"seconds"_s, seconds}, {u"cpu"_s, cpuSeconds}}).toStdString();
}
