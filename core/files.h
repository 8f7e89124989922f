#pragma once

#include <QByteArray>
#include <QFile>
#include <QString>

#include <memory>

namespace copydesk {

// All of these throw Error, with the path and the system's reason.

std::unique_ptr<QFile> openForReading(const QString &path);
QByteArray readFile(const QString &path);

/// Replaces the file whole or not at all, and creates its folder.
void writeFile(const QString &path, QByteArrayView contents);

void createFolder(const QString &path);

} // namespace copydesk
