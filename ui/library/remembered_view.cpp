#include "ui/library/remembered_view.h"

#include "core/digest.h"
#include "core/library/fields.h"

#include <QFileInfo>
#include <QSettings>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

QString viewGroupOf(const QString &libraryPath)
{
    return u"library/"_s + digestText(digestOf(QFileInfo(libraryPath).absoluteFilePath()));
}

} // namespace

View rememberedView(const QString &libraryPath)
{
    QSettings settings;
    settings.beginGroup(viewGroupOf(libraryPath));
    const QString sort = settings.value("sort").toString();
    return {.shortlist = shortlistWithKey(settings.value("list").toString()),
            .isAdjusted = settings.value("adjusted", true).toBool(),
            .hidesReviewed = settings.value("hidesReviewed").toBool(),
            .sort = std::ranges::count(fields(), sort, &Field::key) > 0 ? sort : QString(),
            .isDescending = settings.value("descending").toBool()};
}

void rememberView(const QString &libraryPath, const View &view)
{
    QSettings settings;
    settings.beginGroup(viewGroupOf(libraryPath));
    settings.setValue("list", shortlists().at(static_cast<std::size_t>(view.shortlist)).key);
    settings.setValue("adjusted", view.isAdjusted);
    settings.setValue("hidesReviewed", view.hidesReviewed);
    settings.setValue("sort", view.sort);
    settings.setValue("descending", view.isDescending);
}

} // namespace copydesk
