#pragma once

#include "core/report/cell.h"
#include "core/report/chart.h"

#include <QJsonObject>

namespace copydesk {

/// The result of a study or a training run, which the terminal prints and the window shows and exports.
struct Report {
    struct Section {
        QString title;
        QString note;
        QStringList header;
        QList<Cells> rows;
        std::vector<Chart> charts;
    };

    QString summary;
    std::vector<Section> sections;
    QJsonObject figures; ///< The documented fields of `--format json`.
};

/// The figures, with "summary" and "sections" beside them.
QJsonObject toJson(const Report &report);
Report reportFromJson(const QJsonObject &json);

/// Markdown.
QString toText(const Report &report);

/// As CSV, XLSX or JSON Lines, as the name says. Throws Error.
void exportSection(const Report::Section &section, const QString &path);

} // namespace copydesk
