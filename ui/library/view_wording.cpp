#include "ui/library/view_wording.h"

#include "core/assessment/phrasing.h"
#include "core/library/fields.h"

#include <QLocale>

using namespace Qt::StringLiterals;

namespace copydesk {

View unfiltered(const View &view)
{
    return {.shortlist = view.shortlist,
            .isAdjusted = view.isAdjusted,
            .hidesReviewed = view.hidesReviewed,
            .sort = view.sort,
            .isDescending = view.isDescending};
}

QString extentOf(const Selection &selection, bool isSearchBehind)
{
    const QLocale english(QLocale::English);
    const qint64 all = std::ssize(selection.catalogue->entries);
    QStringList parts{countText(all, u"article"_s, u"articles"_s)};
    if (std::ssize(selection.rows) != all)
        parts.first() =
            QObject::tr("%1 of %2").arg(english.toString(std::ssize(selection.rows)), parts.first());
    for (const auto &[key, range] : selection.view.ranges.asKeyValueRange()) {
        const Field &field = fieldWithKey(key);
        parts +=
            QObject::tr("%1 %2 to %3")
                .arg(field.name, Cell(range.from, field.decimals).text, Cell(range.to, field.decimals).text);
    }
    if (const qint64 reviewed = std::ranges::count_if(selection.rows, &Entry::isReviewed); reviewed > 0)
        parts += QObject::tr("%1 reviewed").arg(english.toString(reviewed));
    if (selection.catalogue->unscored > 0)
        parts += countText(selection.catalogue->unscored, u"is not scored yet"_s, u"are not scored yet"_s);
    if (isSearchBehind && !selection.view.search.isEmpty())
        parts += QObject::tr("the newest cannot be searched yet");
    return parts.join(u" · ");
}

QString emptinessOf(const Selection &selection)
{
    const View &view = selection.view;
    const Catalogue &catalogue = *selection.catalogue;
    if (shortlists().at(static_cast<std::size_t>(view.shortlist)).needsObservedDwell
        && !catalogue.hasObservedDwell)
        return QObject::tr("This list needs reading times. Import an analytics export.");
    if (view != unfiltered(view))
        return QObject::tr("No story matches. Try fewer words, or clear the filters.");
    if (catalogue.unscored > 0 && view.shortlist != Shortlist::All)
        return QObject::tr("This list fills as the stories are scored.");
    if (view.hidesReviewed)
        return QObject::tr("Nothing is left to review on this list.");
    return QObject::tr("No story belongs on this list.");
}

} // namespace copydesk
