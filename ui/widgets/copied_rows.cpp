#include "ui/widgets/copied_rows.h"

#include "core/report/table_writer.h"

#include <QClipboard>
#include <QGuiApplication>

namespace copydesk {
namespace {

/// Quoted only where a spreadsheet needs it, so that a headline also pastes well into a message.
QString pastedText(const Cell &cell)
{
    if (cell.isNumber())
        return cell.text;
    const QString text = cell.text.simplified();
    const QString quoted = csvText(text);
    const bool isGuarded = quoted.size() > text.size() + text.count(u'"') + 2;
    return isGuarded || text.startsWith(u'"') ? quoted : text;
}

} // namespace

void copyRows(const QList<Cells> &rows)
{
    QString text;
    for (const Cells &row : rows) {
        QStringList cells;
        std::ranges::transform(row, std::back_inserter(cells), pastedText);
        text += cells.join(u'\t') + u'\n';
    }
    QGuiApplication::clipboard()->setText(text);
}

} // namespace copydesk
