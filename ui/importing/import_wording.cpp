#include "ui/importing/import_wording.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace copydesk {

QString nameOf(ImportKind kind)
{
    constexpr std::array Names{
        QT_TRANSLATE_NOOP("Import", "Articles"), QT_TRANSLATE_NOOP("Import", "Ratings"),
        QT_TRANSLATE_NOOP("Import", "Reading times"), QT_TRANSLATE_NOOP("Import", "Click logs")};
    return QCoreApplication::translate("Import", Names.at(static_cast<std::size_t>(kind)));
}

QString shortNameOf(const QString &source)
{
    return isWebAddress(source) ? source : QFileInfo(source).fileName();
}

QString forWindow(QString message, const QStringList &sources)
{
    static const QRegularExpression hints(uR"( \(--[a-z][^)]*\)| Name (it|those) with --column [^.]*\.)"_s);
    for (const QString &source : sources)
        message.replace(source, shortNameOf(source));
    return message.remove(hints);
}

} // namespace copydesk
