#include "ui/importing/import_preview_view.h"

#include "ui/theme.h"
#include "ui/widgets/parts.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QTableWidget>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

QString labelOfColumn(const QString &key)
{
    static const QHash<QString, QString> labels{{u"title"_s, ImportPreviewView::tr("Headline")},
                                                {u"url"_s, ImportPreviewView::tr("URL")},
                                                {u"seconds"_s, ImportPreviewView::tr("Time read")},
                                                {u"average"_s, ImportPreviewView::tr("Time per view")},
                                                {u"per_user"_s, ImportPreviewView::tr("Time per user")},
                                                {u"total"_s, ImportPreviewView::tr("Total time")}};
    return labels.value(key, key.left(1).toUpper() + key.mid(1)).replace(u'_', u' ');
}

} // namespace

ImportPreviewView::ImportPreviewView(QWidget *parent)
    : QWidget(parent)
    , m_columns(new QGridLayout)
    , m_more(new QToolButton)
    , m_rows(new QTableWidget)
{
    m_rows->setObjectName("previewRows");
    m_rows->setAccessibleName(tr("The first rows"));
    m_rows->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_rows->setSelectionMode(QAbstractItemView::NoSelection);
    m_rows->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_rows->setTabKeyNavigation(false);
    m_rows->setWordWrap(false);
    m_rows->verticalHeader()->hide();
    m_rows->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    m_rows->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_rows->horizontalHeader()->setMaximumSectionSize(240);
    m_columns->setVerticalSpacing(4);
    m_more->setObjectName("moreColumns");
    m_more->setText(tr("Name other columns"));
    m_more->hide();
    setLook(m_more, Look::Link);
    connect(m_more, &QToolButton::clicked, m_more, &QWidget::hide);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(m_columns);
    layout->addWidget(m_more, 0, Qt::AlignRight);
    layout->addWidget(m_rows, 1);
}

void ImportPreviewView::present(const ImportPreview &preview)
{
    // The boxes outlive a correction, so that the keyboard keeps its place.
    if (preview.names != m_names
        || !std::ranges::all_of(preview.columns, [this](const ImportPreview::Column &column) {
               return m_boxes.contains(column.key);
           }))
        makeBoxes(preview);
    for (const ImportPreview::Column &column : preview.columns)
        m_boxes.value(column.key)
            ->setCurrentIndex(
                column.name.isEmpty() ? 0 : static_cast<int>(preview.names.indexOf(column.name)) + 1);
    showRows(preview);
}

void ImportPreviewView::clear()
{
    present({});
}

void ImportPreviewView::makeBoxes(const ImportPreview &preview)
{
    constexpr int InRow = 4;
    constexpr int FewestRows = 2;
    while (m_columns->count() > 0)
        delete m_columns->itemAt(0)->widget();
    m_names = preview.names;
    std::vector<ImportPreview::Column> columns = preview.columns;
    const auto isFound = [](const ImportPreview::Column &column) { return !column.name.isEmpty(); };
    if (std::ssize(columns) > qsizetype{FewestRows} * InRow)
        std::ranges::stable_partition(columns, isFound);
    const auto rowsInView =
        std::max<qsizetype>(FewestRows, (std::ranges::count_if(columns, isFound) + InRow - 1) / InRow);

    m_boxes.clear();
    QWidget *previous = m_more;
    for (int place = 0; const ImportPreview::Column &column : columns) {
        const int row = place / InRow;
        const int left = 2 * (place++ % InRow);
        QComboBox *box = m_boxes[column.key] = makeBox(column.key);
        QLabel *label = plainLabel(Look::Quiet, box->accessibleName());
        m_columns->addWidget(label, row, left, Qt::AlignRight);
        m_columns->addWidget(box, row, left + 1);
        m_columns->setColumnStretch(left + 1, 1);
        setTabOrder(std::exchange(previous, box), box);
        for (QWidget *part : std::initializer_list<QWidget *>{label, box}) {
            part->setVisible(row < rowsInView);
            connect(m_more, &QToolButton::clicked, part, &QWidget::show);
        }
    }
    m_more->setVisible(std::ssize(columns) > rowsInView * InRow);
}

QComboBox *ImportPreviewView::makeBox(const QString &key)
{
    auto *box = new QComboBox;
    box->setObjectName(key + u"Column"_s);
    box->setAccessibleName(labelOfColumn(key));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMaxVisibleItems(20);
    box->addItems(QStringList{u"–"_s} + m_names);
    box->setItemData(0, tr("None"), Qt::AccessibleTextRole);
    box->view()->setMinimumWidth(std::min(400, box->view()->sizeHintForColumn(0) + 30));
    connect(box, &QComboBox::activated, this,
            [this, key](int index) { Q_EMIT columnChosen(key, m_names.value(index - 1)); });
    return box;
}

/// The columns in use come first.
void ImportPreviewView::showRows(const ImportPreview &preview)
{
    QList<qsizetype> order;
    QStringList labels;
    for (const ImportPreview::Column &column : preview.columns) {
        if (!column.name.isEmpty()) {
            order += preview.names.indexOf(column.name);
            labels += labelOfColumn(column.key);
        }
    }
    const qsizetype used = order.size();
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
        for (int column = 0; column < m_rows->columnCount(); ++column) {
            auto *item = new QTableWidgetItem(preview.rows[row].value(order[column]));
            item->setForeground(column < used ? colours().text : colours().quietText);
            m_rows->setItem(row, column, item);
        }
    }
    m_rows->resizeColumnsToContents();
}

} // namespace copydesk
