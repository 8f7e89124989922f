#include "ui/library/view_bar.h"

#include "ui/library/date_filter.h"
#include "ui/library/library_browser.h"
#include "ui/library/view_wording.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QAbstractItemView>
#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QShortcut>
#include <QStringListModel>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

constexpr int NarrowestFilter = 70; // For a small screen at a large scale.

QComboBox *narrowComboBox(const char *name, const QString &purpose, int characters)
{
    auto *box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(purpose);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(characters);
    box->setMinimumWidth(NarrowestFilter);
    box->setMaxVisibleItems(20);
    box->view()->setMinimumWidth(36 * box->fontMetrics().averageCharWidth());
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
    , m_days(new DateFilter)
    , m_adjusts(new QCheckBox(tr("Allow for type and length")))
    , m_hidesReviewed(new QCheckBox(tr("Hide reviewed")))
    , m_find(new QAction(tr("&Search"), this))
    , m_weakest(buttonFor(new QAction(tr("Show the wea&kest 5%"), this), Look::Link))
    , m_clear(buttonFor(new QAction(tr("Clear &filters"), this), Look::Link))
    , m_save(buttonFor(new QAction(tr("Save &view…"), this), Look::Link))
{
    setUpSearch();
    m_days->setObjectName("days");
    m_days->setMinimumWidth(NarrowestFilter);
    m_weakest->setObjectName("showWeakest");
    m_adjusts->setObjectName("adjusts");
    m_adjusts->setToolTip(toolTipOf(tr("Short pieces score lower. This compares each story with others of "
                                       "its type and length, so the list is not just briefs.")));
    m_hidesReviewed->setObjectName("hidesReviewed");
    m_clear->setObjectName("clearFilters");
    m_clear->defaultAction()->setShortcut(tr("Ctrl+Shift+F"));
    m_save->setObjectName("saveView");
    m_adjusts->hide(); // Until a view calls for them, or the window would make room for all at once.
    m_clear->hide();
    m_top->addWidget(m_views);
    m_top->addWidget(m_search, 1);

    auto *filters = new QHBoxLayout;
    m_sections = addFilter(filters, "sections", tr("Any section"), &View::section);
    m_authors = addFilter(filters, "authors", tr("Any author"), &View::author);
    m_types = addFilter(filters, "types", tr("Any type"), &View::type);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_days, m_hidesReviewed, m_adjusts, m_weakest})
        filters->addWidget(widget);
    filters->addStretch();
    filters->addWidget(m_clear);
    filters->addWidget(m_save);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(m_top);
    layout->addLayout(filters);

    connect(m_views, &QComboBox::activated, this, &ViewBar::chooseView);
    connect(m_days, &DateFilter::datesChosen, this,
            [this](const DateFilter::Dates &dates) { edit([&](View &view) { view.dates = dates; }); });
    connect(m_weakest->defaultAction(), &QAction::triggered, this,
            [this] { showShortlist(Shortlist::Lowest); });
    connect(m_adjusts, &QCheckBox::clicked, this,
            [this](bool isOn) { edit([=](View &view) { view.isAdjusted = isOn; }); });
    connect(m_hidesReviewed, &QCheckBox::clicked, this,
            [this](bool isOn) { edit([=](View &view) { view.hidesReviewed = isOn; }); });
    connect(m_clear->defaultAction(), &QAction::triggered, this,
            [this] { edit([](View &view) { view = unfiltered(view); }); });
    connect(m_save->defaultAction(), &QAction::triggered, this, &ViewBar::saveOrForget);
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
    m_days->setDates(m_view.dates);
    if (m_search->text() != m_view.search)
        m_search->setText(m_view.search);
    m_adjusts->setChecked(m_view.isAdjusted);
    m_adjusts->setVisible(m_view.shortlist == Shortlist::Lowest || m_view.shortlist == Shortlist::Highest);
    m_hidesReviewed->setChecked(m_view.hidesReviewed);
    m_weakest->setVisible(m_view.shortlist == Shortlist::All);
    m_clear->setVisible(m_view != unfiltered(m_view));
    m_clear->defaultAction()->setEnabled(m_view != unfiltered(m_view));
    m_save->defaultAction()->setText(m_saved.key(m_view).isEmpty() ? tr("Save &view…") : tr("Forget &view"));
}

void ViewBar::addCommand(QWidget *button)
{
    m_top->addWidget(button);
}

QList<QAction *> ViewBar::commands() const
{
    return {m_find, m_weakest->defaultAction(), m_clear->defaultAction(), m_save->defaultAction()};
}

void ViewBar::setUpSearch()
{
    m_search->setObjectName("search");
    m_search->setAccessibleName(tr("Search"));
    m_search->setPlaceholderText(tr("Search headlines and text: words, “a phrase”, -unwanted"));
    m_search->setClearButtonEnabled(true);
    const auto search = [this](const QString &text) { edit([&](View &view) { view.search = text; }); };
    connect(m_search, &QLineEdit::textEdited, this, search);
    connect(m_search, &QLineEdit::returnPressed, this, &ViewBar::searchLeft);
    new QShortcut(Qt::Key_Down, m_search, this, &ViewBar::searchLeft, Qt::WidgetShortcut);
    new QShortcut(QKeySequence::Cancel, m_search, this, [search] { search({}); }, Qt::WidgetShortcut);
    m_find->setShortcut(QKeySequence::Find);
    connect(m_find, &QAction::triggered, this, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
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
    if (const QVariant shortlist = m_views->itemData(index); shortlist.isValid())
        showShortlist(shortlistWithKey(shortlist.toString()));
    else
        edit([&](View &view) { view = m_saved.value(m_views->itemText(index)); });
}

void ViewBar::showShortlist(Shortlist shortlist)
{
    edit([=](View &view) {
        view.shortlist = shortlist;
        view.sort.clear();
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

} // namespace copydesk
