#pragma once

#include "core/library/drafts.h"

#include <QDialog>

namespace copydesk {

/// Finds one draft among many by words of its headline. It deletes itself when closed.
class DraftChooser : public QDialog
{
    Q_OBJECT

public:
    DraftChooser(const std::vector<DraftSummary> &drafts, QWidget *parent);

Q_SIGNALS:
    void chosen(const QString &id);
};

QString nameOf(const DraftSummary &draft);
/// The time if it was today, and otherwise the date.
QString savedText(const DraftSummary &draft);

} // namespace copydesk
