#include "ui/check/draft_chooser.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QSortFilterProxyModel>
#include <QStandardItemModel>
#include <QTreeView>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

constexpr int DraftIdRole = Qt::UserRole;

QStandardItemModel *modelOf(const std::vector<DraftSummary> &drafts, QObject *parent)
{
    auto *model = new QStandardItemModel(0, 2, parent);
    for (const DraftSummary &draft : drafts) {
        auto *name = new QStandardItem(nameOf(draft));
        name->setData(draft.id, DraftIdRole);
        model->appendRow({name, new QStandardItem(savedText(draft))});
    }
    return model;
}

} // namespace

DraftChooser::DraftChooser(const std::vector<DraftSummary> &drafts, QWidget *parent)
    : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("All drafts"));
    auto *search = new QLineEdit;
    search->setObjectName("draftSearch");
    search->setPlaceholderText(tr("Words of the headline"));
    search->setAccessibleName(search->placeholderText());
    auto *matching = new QSortFilterProxyModel(this);
    matching->setSourceModel(modelOf(drafts, this));
    matching->setFilterCaseSensitivity(Qt::CaseInsensitive);

    auto *list = new QTreeView;
    list->setAccessibleName(tr("Drafts"));
    list->setModel(matching);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list->header()->hide();
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list->setCurrentIndex(matching->index(0, 0));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(search);
    layout->addWidget(list);
    layout->addWidget(buttons);
    resize(640, 460);

    const auto openCurrent = [this, list] {
        if (list->currentIndex().isValid()) {
            Q_EMIT chosen(list->currentIndex().siblingAtColumn(0).data(DraftIdRole).toString());
            accept();
        }
    };
    connect(search, &QLineEdit::textChanged, this, [=](const QString &words) {
        matching->setFilterFixedString(words.simplified());
        list->setCurrentIndex(matching->index(0, 0));
    });
    connect(list, &QTreeView::doubleClicked, this, openCurrent);
    connect(buttons, &QDialogButtonBox::accepted, this, openCurrent);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QString nameOf(const DraftSummary &draft)
{
    return draft.opening.isEmpty() ? DraftChooser::tr("(empty)") : draft.opening;
}

QString savedText(const DraftSummary &draft)
{
    return draft.savedAt.date() == QDate::currentDate()
               ? QLocale().toString(draft.savedAt.time(), QLocale::ShortFormat)
               : QLocale().toString(draft.savedAt.date(), u"d MMM yyyy"_s);
}

} // namespace copydesk
