#include "ui/library/import_dialog.h"

#include "ui/widgets/parts.h"
#include "ui/workspace.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QHeaderView>
#include <QTableWidget>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

QString labelOfColumn(QString key)
{
    key.replace(u'_', u' ');
    return key == u"title" ? ImportDialog::tr("Headline") : key.left(1).toUpper() + key.mid(1);
}

QComboBox *answerBox(const char *name, const std::initializer_list<std::pair<QString, QString>> &answers)
{
    auto *box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(answers.begin()->first);
    for (const auto &[text, value] : answers)
        box->addItem(text, value);
    box->hide();
    return box;
}

} // namespace

ImportDialog::ImportDialog(Workspace &workspace, ImportKind kind, QStringList sources, QWidget *parent)
    : QDialog(parent)
    , m_workspace(workspace)
    , m_kind(kind)
    , m_sources(std::move(sources))
    , m_columns(new QGridLayout)
    , m_rows(new QTableWidget)
    , m_notes(wrappingLabel(Look::Quiet, tr("Reading…")))
    , m_problem(new Notice)
    , m_dates(answerBox("dateOrder", {{tr("Which comes first in dates?"), {}},
                                      {tr("The day: 31/01/2027"), u"day-first"_s},
                                      {tr("The month: 01/31/2027"), u"month-first"_s}}))
    , m_unit(answerBox("timeUnit", {{tr("Unit of time: as the file shows"), {}},
                                    {tr("Seconds"), u"seconds"_s},
                                    {tr("Milliseconds"), u"milliseconds"_s},
                                    {tr("Minutes"), u"minutes"_s}}))
    , m_createsArticles(new QCheckBox(tr("Add the stories that the library lacks")))
{
    setWindowTitle(tr("Import %1").arg(keyOf(kind)));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(940, 560);
    m_problem->setObjectName("importProblem");
    m_notes->setObjectName("importNotes");
    m_createsArticles->setObjectName("createsArticles");
    m_createsArticles->setHidden(kind != ImportKind::Dwell);
    m_unit->setHidden(kind != ImportKind::Dwell);
    m_rows->setObjectName("previewRows");
    m_rows->setAccessibleName(tr("The first rows"));
    m_rows->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_rows->setSelectionMode(QAbstractItemView::NoSelection);
    m_rows->setTabKeyNavigation(false);
    m_rows->setWordWrap(false);
    m_rows->verticalHeader()->hide();
    m_rows->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_rows->horizontalHeader()->setMaximumSectionSize(260);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_import = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    m_import->setObjectName("startImport");
    auto *footer = new QHBoxLayout;
    for (QWidget *widget : std::initializer_list<QWidget *>{m_dates, m_unit, m_createsArticles, buttons})
        footer->addWidget(widget);
    const QString name = QFileInfo(m_sources.first()).fileName();
    auto *heading = new ElidedLabel(Look::Heading);
    heading->setText(m_sources.size() == 1
                         ? name
                         : tr("%1, and %2 more").arg(name, QString::number(m_sources.size() - 1)));
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(heading);
    layout->addLayout(m_columns);
    layout->addWidget(m_rows, 1);
    layout->addWidget(m_notes);
    layout->addWidget(m_problem);
    layout->addLayout(footer);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_dates, &QComboBox::activated, this, &ImportDialog::requestPreview);
    connect(m_unit, &QComboBox::activated, this, &ImportDialog::requestPreview);
    connect(m_createsArticles, &QCheckBox::clicked, this, &ImportDialog::requestPreview);
    requestPreview();
}

QStringList ImportDialog::arguments(const QStringList &moreOptions) const
{
    return options() + moreOptions + QStringList{u"--"_s} + m_sources;
}

QStringList ImportDialog::options() const
{
    QStringList words{u"import"_s, keyOf(m_kind), u"--format=json"_s};
    for (const auto &[key, name] : m_choices.asKeyValueRange())
        words += u"--column=%1=%2"_s.arg(key, name);
    if (m_dates->currentIndex() > 0)
        words += u"--dates="_s + m_dates->currentData().toString();
    if (m_unit->currentIndex() > 0)
        words += u"--unit="_s + m_unit->currentData().toString();
    if (m_createsArticles->isChecked())
        words += u"--create-articles"_s;
    return words;
}

void ImportDialog::requestPreview()
{
    if (!m_previewing.isNull()) {
        m_previewing->disconnect(this);
        m_previewing->cancel();
    }
    m_import->setEnabled(false);
    m_previewing = m_workspace.startJob(options() << u"--preview"_s << u"--"_s << m_sources.first());
    connect(this, &QDialog::finished, m_previewing, &Job::cancel);
    connect(m_previewing, &Job::succeeded, this,
            [this](const QJsonObject &result) { present(importPreviewFromJson(result)); });
    connect(m_previewing, &Job::failed, this,
            [this](const QString &reason) { present({.problem = reason}); });
}

void ImportDialog::present(const ImportPreview &preview)
{
    constexpr int MostNotes = 7;
    showColumns(preview);
    showRows(preview);
    m_notes->setText(preview.notices.mid(0, MostNotes).join(u'\n'));
    m_problem->setMessage(preview.problem);
    m_dates->setHidden(m_dates->isHidden() && preview.question != u"dates");
    m_unit->setHidden(m_unit->isHidden() && preview.question != u"unit");
    m_import->setEnabled(preview.problem.isEmpty());
    m_import->setDefault(true);
}

void ImportDialog::showColumns(const ImportPreview &preview)
{
    constexpr int InRow = 4;
    for (int place = 0; const ImportPreview::Column &column : preview.columns) {
        const QString name = column.key + u"Column"_s;
        auto *box = findChild<QComboBox *>(name);
        if (box == nullptr) {
            box = new QComboBox(this);
            box->setObjectName(name);
            box->setAccessibleName(labelOfColumn(column.key));
            box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
            box->addItems(QStringList{tr("(none)")} + preview.names);
            m_columns->addWidget(plainLabel(Look::Quiet, box->accessibleName()), place / InRow,
                                 2 * (place % InRow), Qt::AlignRight);
            m_columns->addWidget(box, place / InRow, 2 * (place % InRow) + 1);
            m_columns->setColumnStretch(2 * (place % InRow) + 1, 1);
            connect(box, &QComboBox::activated, this, [this, box, key = column.key](int index) {
                m_choices[key] = index == 0 ? QString() : box->itemText(index);
                requestPreview();
            });
        }
        box->setCurrentIndex(
            column.name.isEmpty() ? 0 : static_cast<int>(preview.names.indexOf(column.name)) + 1);
        ++place;
    }
}

/// The columns in use come first.
void ImportDialog::showRows(const ImportPreview &preview)
{
    QList<qsizetype> order;
    QStringList labels;
    for (const ImportPreview::Column &column : preview.columns) {
        if (!column.name.isEmpty()) {
            order += preview.names.indexOf(column.name);
            labels += labelOfColumn(column.key);
        }
    }
    for (qsizetype position = 0; position < preview.names.size(); ++position) {
        if (!order.contains(position)) {
            order += position;
            labels += tr("%1 (not used)").arg(preview.names[position]);
        }
    }
    m_rows->setRowCount(static_cast<int>(preview.rows.size()));
    m_rows->setColumnCount(static_cast<int>(order.size()));
    m_rows->setHorizontalHeaderLabels(labels);
    for (int row = 0; row < m_rows->rowCount(); ++row) {
        for (int column = 0; column < m_rows->columnCount(); ++column)
            m_rows->setItem(row, column, new QTableWidgetItem(preview.rows[row].value(order[column])));
    }
    m_rows->resizeColumnsToContents();
}

} // namespace copydesk
