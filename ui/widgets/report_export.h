#pragma once

#include "core/report/report.h"

class QWidget;

namespace copydesk {

/// Asks where, and saves all the report's tables as one Markdown document.
void exportReport(QWidget *parent, const Report &report, const QString &name);

} // namespace copydesk
