#include "core/text_table.h"

using namespace Qt::StringLiterals;

namespace copydesk {

QString textTable(const QList<QStringList> &rows)
{
    QList<qsizetype> widths(rows.front().size(), 3);
    for (const QStringList &row : rows) {
        for (qsizetype column = 0; column < std::min(row.size(), widths.size()); ++column)
            widths[column] = std::max(widths[column], printable(row[column]).size());
    }
    const auto line = [&](const QStringList &cells, QChar filler) {
        QStringList padded;
        for (qsizetype column = 0; column < widths.size(); ++column)
            padded += printable(cells.value(column)).leftJustified(widths[column], filler);
        return u"| %1 |\n"_s.arg(padded.join(u" | "));
    };
    QString table = line(rows.front(), u' ') + line({}, u'-');
    for (const QStringList &row : rows.sliced(1))
        table += line(row, u' ');
    return table;
}

QString printable(const QString &text)
{
    return text.simplified().removeIf(
        [](QChar character) { return character.category() == QChar::Other_Control; });
}

} // namespace copydesk
