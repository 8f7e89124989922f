#pragma once

#include <QByteArrayList>
#include <QMap>
#include <QString>

#include <source_location>

namespace copydesk::fuzz {

/// Gives any bytes to a reader. It may throw Error, as readers do of bad files. All else is a fault.
using Target = void (*)(const QByteArray &bytes);
/// By the name of their folder of seeds.
using Targets = QMap<QString, Target>;

Targets documentTargets();
Targets importTargets();
Targets modelTargets();
Targets tableTargets();
Targets textTargets();

const Targets &allTargets();

/// Returns the message with which the reader refused the bytes, if it did.
QString feed(Target target, const QByteArray &bytes);

/// For what must hold whatever the input. Throws std::logic_error.
void require(bool holds, std::source_location place = std::source_location::current());

/// A path in a folder that lasts as long as the program.
QString scratchPath(const QString &name);
QString scratchFile(const QString &name, const QByteArray &bytes);

/// Mutations of a ZIP file would only break its checksums. So the bytes are its members, in the order of
/// `members`, with a form feed between them.
QString scratchArchive(const QString &name, const QByteArrayList &members, const QByteArray &bytes);

} // namespace copydesk::fuzz
