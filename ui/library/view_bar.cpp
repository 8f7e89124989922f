#include "ui/library/view_bar.h"

#include "core/library/fields.h"
#include "ui/library/library_browser.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QAbstractItemView>
#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDateTime>
#include <QLineEdit>
#include <QStringListModel>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

constexpr double SecondsInDay = 86'400;

QComboBox *narrowComboBox(const char *name, const QString &purpose, int characters)
{
    auto *box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(purpose);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(characters);
    box->setMaxVisibleItems(20);
    return box;
}

/// The first item stands for any. An open list is left alone unless the choices have changed.
void showChoices(QComboBox *box, const QStringList &choices, const QString &chosen)
{
    auto *model = qobject_cast<QStringListModel *>(box->model());
    QStringList items = QStringList{box->accessibleName()} + choices;
    if (!chosen.isEmpty() && !choices.contains(chosen))
        items += chosen;
    if (items != model->stringList())
        model->setStringList(items);
    box->setCurrentIndex(chosen.isEmpty() ? 0 : static_cast<int>(items.lastIndexOf(chosen)));
    box->setEnabled(items.size() > 1);
}

View unfiltered(const View &view)
{
    return {.shortlist = view.shortlist,
            .isAdjusted = view.isAdjusted,
            .hidesReviewed = view.hidesReviewed,
            .sort = view.sort,
            .isDescending = view.isDescending};
}

} // namespace

template <typename Change>
void ViewBar::edit(Change change)
{
    change(m_view);
    Q_EMIT edited(m_view);
}

ViewBar::ViewBar(QWidget *parent)
    : QWidget(parent)
    , m_top(new QHBoxLayout)
    , m_views(narrowComboBox("views", tr("View"), 20))
    , m_search(new QLineEdit)
    , m_days(narrowComboBox("days", tr("Dates"), 17))
    , m_adjusts(new QCheckBox(tr("For its type and length")))
    , m_hidesReviewed(new QCheckBox(tr("Hide reviewed")))
    , m_clear(buttonFor(new QAction(tr("Clear filters"), this), Look::Link))
    , m_save(buttonFor(new QAction(this), Look::Link))
{
    m_search->setObjectName("search");
    m_search->setAccessibleName(tr("Search"));
    m_search->setPlaceholderText(tr("Search headlines and text: words, “a phrase”, -unwanted"));
    m_search->setClearButtonEnabled(true);
    m_adjusts->setObjectName("adjusts");
    m_adjusts->setToolTip(toolTipOf(tr("Short pieces score lower. This compares each story with others of "
                                       "its type and length, so the list is not just briefs.")));
    m_hidesReviewed->setObjectName("hidesReviewed");
    m_clear->setObjectName("clearFilters");
    m_save->setObjectName("saveView");
    m_top->addWidget(m_views);
    m_top->addWidget(m_search, 1);

    auto *filters = new QHBoxLayout;
    m_sections = addFilter(filters, "sections", tr("Any section"), &View::section);
    m_authors = addFilter(filters, "authors", tr("Any author"), &View::author);
    m_types = addFilter(filters, "types", tr("Any type"), &View::type);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_days, m_hidesReviewed, m_adjusts})
        filters->addWidget(widget);
    filters->addStretch();
    filters->addWidget(m_clear);
    filters->addWidget(m_save);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(m_top);
    layout->addLayout(filters);

    connect(m_views, &QComboBox::activated, this, &ViewBar::chooseView);
    connect(m_days, &QComboBox::activated, this, &ViewBar::chooseDays);
    connect(m_search, &QLineEdit::textEdited, this,
            [this](const QString &text) { edit([&](View &view) { view.search = text; }); });
    connect(m_adjusts, &QCheckBox::clicked, this,
            [this](bool isOn) { edit([=](View &view) { view.isAdjusted = isOn; }); });
    connect(m_hidesReviewed, &QCheckBox::clicked, this,
            [this](bool isOn) { edit([=](View &view) { view.hidesReviewed = isOn; }); });
    connect(m_clear, &QToolButton::triggered, this,
            [this] { edit([](View &view) { view = unfiltered(view); }); });
    connect(m_save, &QToolButton::triggered, this, &ViewBar::saveOrForget);
}

void ViewBar::present(const LibraryPicture &picture)
{
    const Catalogue &catalogue = *picture.selection->catalogue;
    m_view = picture.selection->view;
    m_saved = picture.savedViews;
    QStringList types;
    for (std::size_t type = 0; type < StoryTypeCount; ++type)
        types += keyOf(static_cast<StoryType>(type));
    showChoices(m_sections, catalogue.sections, m_view.section);
    showChoices(m_authors, catalogue.authors, m_view.author);
    showChoices(m_types, types << u"teaser"_s, m_view.type);
    showViews(catalogue.hasObservedDwell);
    showDates();
    if (m_search->text() != m_view.search)
        m_search->setText(m_view.search);
    m_adjusts->setChecked(m_view.isAdjusted);
    m_adjusts->setVisible(m_view.shortlist == Shortlist::Lowest || m_view.shortlist == Shortlist::Highest);
    m_hidesReviewed->setChecked(m_view.hidesReviewed);
    m_clear->setVisible(m_view != unfiltered(m_view));
    m_save->defaultAction()->setText(m_saved.key(m_view).isEmpty() ? tr("Save view…") : tr("Forget view"));
}

void ViewBar::addCommand(QWidget *button)
{
    m_top->addWidget(button);
}

void ViewBar::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

QComboBox *ViewBar::addFilter(QHBoxLayout *row, const char *name, const QString &any, QString View::*field)
{
    QComboBox *box = narrowComboBox(name, any, 11);
    box->setModel(new QStringListModel({any}, box));
    row->addWidget(box);
    connect(box, &QComboBox::activated, this, [this, box, field](int index) {
        edit([&](View &view) { view.*field = index == 0 ? QString() : box->itemText(index); });
    });
    return box;
}

void ViewBar::chooseView(int index)
{
    const QVariant shortlist = m_views->itemData(index);
    edit([&](View &view) {
        if (shortlist.isValid()) {
            view.shortlist = shortlistWithKey(shortlist.toString());
            view.sort.clear();
        } else {
            view = m_saved.value(m_views->itemText(index));
        }
    });
}

void ViewBar::chooseDays(int index)
{
    const int days = m_days->itemData(index).toInt();
    const auto tomorrow =
        static_cast<double>(QDate::currentDate().addDays(1).startOfDay(Qt::UTC).toSecsSinceEpoch());
    if (days > 0 || index == 0)
        edit([=](View &view) {
            view.dates = days > 0 ? std::optional(View::Range{tomorrow - days * SecondsInDay, tomorrow})
                                  : std::nullopt;
        });
}

void ViewBar::saveOrForget()
{
    if (const QString name = m_saved.key(m_view); !name.isEmpty())
        Q_EMIT saveRequested(name, std::nullopt);
    else
        askForText(this, tr("Save view"), tr("A name for this view"), {},
                   [this](const QString &given) { Q_EMIT saveRequested(given, m_view); });
}

void ViewBar::showViews(bool hasObservedDwell)
{
    if (m_views->view()->isVisible())
        return;
    m_views->clear();
    for (const ShortlistInfo &shortlist : shortlists()) {
        if (shortlist.needsObservedDwell && !hasObservedDwell && shortlist.id != m_view.shortlist)
            continue;
        m_views->addItem(shortlist.name, shortlist.key);
        m_views->setItemData(m_views->count() - 1, toolTipOf(shortlist.help), Qt::ToolTipRole);
        if (shortlist.id == m_view.shortlist)
            m_views->setCurrentIndex(m_views->count() - 1);
    }
    if (!m_saved.isEmpty())
        m_views->insertSeparator(m_views->count());
    for (const auto &[name, view] : m_saved.asKeyValueRange()) {
        m_views->addItem(name);
        if (view == m_view)
            m_views->setCurrentIndex(m_views->count() - 1);
    }
}

void ViewBar::showDates()
{
    if (m_days->view()->isVisible())
        return;
    m_days->clear();
    m_days->addItem(tr("Any date"));
    for (const int days : {7, 30, 90, 365})
        m_days->addItem(tr("Last %1 days").arg(days), days);
    if (m_view.dates) {
        m_days->addItem(tr("%1 to %2").arg(dayText(m_view.dates->from), dayText(m_view.dates->to - 1)));
        m_days->setCurrentIndex(m_days->count() - 1);
    }
}

} // namespace copydesk
