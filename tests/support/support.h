#pragma once

#include "core/text/article.h"

#include <QJsonObject>
#include <QTemporaryDir>

namespace copydesk::test {

QString fixturePath(const QString &name);
QString cliPath();

/// "good", "weak" or "clickbait".
QString sampleText(const QString &name);
Article sampleArticle(const QString &name);

/// Breaks lines at spaces, as a mail program does.
QString hardWrapped(const QString &text, int column);

/// A temporary folder.
class Scratch : public QTemporaryDir
{
public:
    /// Returns the file's path.
    QString write(const QString &name, const QByteArray &contents) const;
};

struct CliRun {
    int exitCode = -1;
    QByteArray output;
    QString messages;

    QList<QJsonObject> jsonLines() const;
};

CliRun runCli(const QStringList &arguments, const QByteArray &input = {});

/// The message of what the call throws, or nothing.
QString failureOf(const std::function<void()> &call);

} // namespace copydesk::test

#define VERIFY_CONTAINS(text, part) QVERIFY2((text).contains(part), qPrintable(text))
#define VERIFY_NEAR(actual, expected, tolerance) \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance), \
             qPrintable(QStringLiteral("%1 is not near %2").arg(actual).arg(expected)))
