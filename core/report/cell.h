#pragma once

#include <QList>
#include <QString>

#include <cmath>

namespace copydesk {

/// A cell of a table: text, or a number and how it reads.
struct Cell {
    QString text;
    double number = NAN;

    Cell() = default;
    /// Implicit, so that a row can be written as a list.
    Cell(QString words)
        : text(std::move(words))
    {
    }
    /// NaN gives an empty cell. What rounds to zero reads without a sign.
    Cell(double value, int decimals)
        : text(std::isfinite(value) ? QString::number(value, 'f', decimals) : QString())
        , number(value)
    {
        if (text.startsWith(u'-') && text.toDouble() == 0)
            text.remove(0, 1);
    }

    static Cell count(qint64 value) { return {static_cast<double>(value), 0}; }

    bool isNumber() const { return std::isfinite(number); }
};

using Cells = QList<Cell>;

} // namespace copydesk
