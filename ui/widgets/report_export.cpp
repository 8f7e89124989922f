#include "ui/widgets/report_export.h"

#include "core/error.h"
#include "core/files.h"
#include "ui/widgets/dialogs.h"

#include <QWidget>

namespace copydesk {

void exportReport(QWidget *parent, const Report &report, const QString &name)
{
    chooseFileToSave(parent, QWidget::tr("Export the report"), name, QWidget::tr("Markdown (*.md)"),
                     [parent, text = toText(report)](const QString &path) {
                         try {
                             writeFile(path, text.toUtf8());
                         } catch (const Error &error) {
                             tellUser(parent, QWidget::tr("The report was not exported"), messageOf(error));
                         }
                     });
}

} // namespace copydesk
