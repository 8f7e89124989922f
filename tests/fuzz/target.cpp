#include "tests/fuzz/target.h"

#include "core/error.h"
#include "tests/documents/document_makers.h"

#include <QTemporaryDir>

namespace copydesk::fuzz {

const Targets &allTargets()
{
    static const Targets all = [] {
        Targets targets;
        for (const auto group : {documentTargets, importTargets, modelTargets, tableTargets, textTargets})
            targets.insert(group());
        return targets;
    }();
    return all;
}

QString feed(Target target, const QByteArray &bytes)
{
    try {
        target(bytes);
    } catch (const Error &refusal) {
        return messageOf(refusal);
    }
    return {};
}

void require(bool holds, std::source_location place)
{
    if (!holds)
        throw std::logic_error(std::string(place.file_name()) + ':' + std::to_string(place.line())
                               + ": this does not hold");
}

QString scratchPath(const QString &name)
{
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

QString scratchFile(const QString &name, const QByteArray &bytes)
{
    QFile file(scratchPath(name));
    require(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
    return file.fileName();
}

QString scratchArchive(const QString &name, const QByteArrayList &members, const QByteArray &bytes)
{
    const QByteArrayList parts = bytes.split('\f');
    QMap<QByteArray, QByteArray> contents;
    for (qsizetype index = 0; index < std::min(members.size(), parts.size()); ++index)
        contents[members[index]] = parts[index];
    return test::writeArchive(scratchPath(name), contents);
}

} // namespace copydesk::fuzz
