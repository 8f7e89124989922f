#pragma once

#include <QStringList>

#include <functional>

class QWidget;

/// Dialogs that return at once, and call back if the user goes on. Their text is never read as markup.
namespace copydesk {

/// The name gets the suffix of the chosen filter. `filters` is as QFileDialog takes it.
void chooseFileToSave(QWidget *parent, const QString &title, const QString &name, const QString &filters,
                      const std::function<void(const QString &path)> &onChosen);
void chooseFileToOpen(QWidget *parent, const QString &title, const QString &filters,
                      const std::function<void(const QString &path)> &onChosen);
void chooseFilesToOpen(QWidget *parent, const QString &title, const QString &filters,
                       const std::function<void(const QStringList &paths)> &onChosen);
void chooseFolder(QWidget *parent, const QString &title,
                  const std::function<void(const QString &path)> &onChosen);

/// Calls back with the text, trimmed, unless it is empty.
void askForText(QWidget *parent, const QString &title, const QString &label, const QString &text,
                const std::function<void(const QString &text)> &onGiven);

void confirm(QWidget *parent, const QString &title, const QString &question, const QString &verb,
             const std::function<void()> &onConfirmed);
void tellUser(QWidget *parent, const QString &title, const QString &message);

/// The filters of what TableWriter writes.
QString tableFilters();

} // namespace copydesk
