#include "ui/widgets/dialogs.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QTextDocument>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

QFileDialog *fileDialog(QWidget *parent, const QString &title, const QString &filters,
                        QFileDialog::FileMode mode)
{
    auto *dialog = new QFileDialog(parent, title, {}, filters);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    return dialog;
}

QMessageBox *messageBox(QWidget *parent, const QString &title, const QString &text,
                        QMessageBox::StandardButton button)
{
    auto *box = new QMessageBox(QMessageBox::NoIcon, title, text, button, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

} // namespace

void chooseFileToSave(QWidget *parent, const QString &title, const QString &name, const QString &filters,
                      const std::function<void(const QString &)> &onChosen)
{
    QFileDialog *dialog = fileDialog(parent, title, filters, QFileDialog::AnyFile);
    const auto followFilter = [dialog](const QString &filter) {
        dialog->setDefaultSuffix(filter.section(u"*."_s, 1, 1).section(u')', 0, 0).trimmed());
    };
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(QString(name).replace(u'/', u'-'));
    followFilter(filters);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, followFilter);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, onChosen);
    dialog->open();
}

void chooseFileToOpen(QWidget *parent, const QString &title, const QString &filters,
                      const std::function<void(const QString &)> &onChosen)
{
    QFileDialog *dialog = fileDialog(parent, title, filters, QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, onChosen);
    dialog->open();
}

void chooseFilesToOpen(QWidget *parent, const QString &title, const QString &filters,
                       const std::function<void(const QStringList &)> &onChosen)
{
    QFileDialog *dialog = fileDialog(parent, title, filters, QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, onChosen);
    dialog->open();
}

void chooseFolder(QWidget *parent, const QString &title, const std::function<void(const QString &)> &onChosen)
{
    QFileDialog *dialog = fileDialog(parent, title, {}, QFileDialog::Directory);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, onChosen);
    dialog->open();
}

void askForText(QWidget *parent, const QString &title, const QString &label, const QString &text,
                const std::function<void(const QString &)> &onGiven)
{
    auto *dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(Qt::convertFromPlainText(label, Qt::WhiteSpaceNormal));
    dialog->setTextValue(text);
    dialog->resize(460, dialog->sizeHint().height());
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent, [onGiven](const QString &given) {
        if (!given.trimmed().isEmpty())
            onGiven(given.trimmed());
    });
    dialog->open();
}

void confirm(QWidget *parent, const QString &title, const QString &question, const QString &verb,
             const std::function<void()> &onConfirmed)
{
    QMessageBox *box = messageBox(parent, title, question, QMessageBox::Cancel);
    QPushButton *button = box->addButton(verb, QMessageBox::DestructiveRole);
    button->setObjectName("confirm");
    QObject::connect(button, &QPushButton::clicked, parent, onConfirmed);
    box->open();
}

void tellUser(QWidget *parent, const QString &title, const QString &message)
{
    messageBox(parent, title, message, QMessageBox::Close)->open();
}

QString tableFilters()
{
    return QFileDialog::tr("Excel workbook (*.xlsx);;CSV (*.csv);;JSON Lines (*.jsonl)");
}

} // namespace copydesk
