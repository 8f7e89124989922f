#include "tests/support/support.h"

#include "core/error.h"
#include "core/files.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace copydesk::test {

QString fixturePath(const QString &name)
{
    return QStringLiteral(FIXTURES "/") + name;
}

QString cliPath()
{
    return QCoreApplication::applicationDirPath() + u"/copydesk-cli"_s;
}

QString sampleText(const QString &name)
{
    return QString::fromUtf8(readFile(u":/samples/%1.txt"_s.arg(name)));
}

Article sampleArticle(const QString &name)
{
    return articleFromText(name, sampleText(name));
}

QString hardWrapped(const QString &text, int column)
{
    return QString(text).replace(QRegularExpression(u"(?=.{%1})(.{1,%2}) "_s.arg(column + 1).arg(column)),
                                 u"\\1\n"_s);
}

QString Scratch::write(const QString &name, const QByteArray &contents) const
{
    writeFile(filePath(name), contents);
    return filePath(name);
}

QList<QJsonObject> CliRun::jsonLines() const
{
    QList<QJsonObject> objects;
    for (const QByteArray &line : output.split('\n')) {
        if (!line.isEmpty())
            objects += QJsonDocument::fromJson(line).object();
    }
    return objects;
}

CliRun runCli(const QStringList &arguments, const QByteArray &input)
{
    QProcess process;
    process.setWorkingDirectory(QDir::rootPath());
    process.start(cliPath(), arguments);
    process.write(input);
    process.closeWriteChannel();
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), QString::fromUtf8(process.readAllStandardError())};
}

QString failureOf(const std::function<void()> &call)
{
    try {
        call();
    } catch (const std::exception &failure) {
        return messageOf(failure);
    }
    return {};
}

} // namespace copydesk::test
