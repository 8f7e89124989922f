#include "ui/shell/page_stack.h"

#include "ui/page.h"
#include "ui/theme.h"
#include "ui/widgets/parts.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QEvent>
#include <QPainter>
#include <QStackedWidget>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

constexpr QSize PageIconSize(22, 22);

QPixmap tintedIcon(const QString &key, const QColor &colour)
{
    constexpr int SharpestScale = 3;
    QPixmap pixmap = QIcon(u":/icons/%1.svg"_s.arg(key)).pixmap(PageIconSize * SharpestScale, 1);
    QPainter painter(&pixmap);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(pixmap.rect(), colour);
    return pixmap;
}

} // namespace

PageStack::PageStack(Workspace &workspace, Page *check, QWidget *parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_column(new QVBoxLayout)
    , m_stack(new QStackedWidget)
{
    auto *bar = new QFrame;
    bar->setObjectName("navigation");
    auto *buttons = new QVBoxLayout(bar);
    buttons->setContentsMargins(4, 4, 0, 4);
    buttons->setSpacing(2);
    auto *group = new QActionGroup(this);
    for (const PageInfo &page : pages()) {
        const QKeySequence keys(tr("Ctrl+%1").arg(m_actions.size() + 1));
        QAction *action = addAction(page.name, keys, this, [this, key = page.key] { open(key); });
        action->setObjectName(page.key + u"Page"_s);
        action->setToolTip(u"%1 (%2)"_s.arg(page.name, keys.toString(QKeySequence::NativeText)));
        action->setCheckable(true);
        action->setIconVisibleInMenu(false);
        m_actions[page.key] = group->addAction(action);
        QToolButton *button = buttonFor(action);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setIconSize(PageIconSize);
        button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    colourIcons();

    m_column->addWidget(m_stack, 1);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addLayout(m_column, 1);
    m_stack->addWidget(m_pages[pages().front().key] = check);
    open(pages().front().key);
}

bool PageStack::open(const QString &key)
{
    const auto page = std::ranges::find(pages(), key, &PageInfo::key);
    if (page == pages().end())
        return false;
    const bool isNew = !m_pages.contains(key);
    if (isNew)
        m_stack->addWidget(m_pages[key] = page->make(m_workspace));
    m_current = &*page;
    m_stack->setCurrentWidget(m_pages[key]);
    m_actions[key]->setChecked(true);
    Q_EMIT opened(key);
    return isNew;
}

void PageStack::addBanner(QWidget *banner)
{
    m_column->insertWidget(m_column->count() - 1, banner);
}

void PageStack::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::StyleChange)
        colourIcons();
    QWidget::changeEvent(event);
}

void PageStack::colourIcons()
{
    for (const auto &[key, action] : m_actions.asKeyValueRange()) {
        QIcon icon(tintedIcon(key, colours().quietText));
        icon.addPixmap(tintedIcon(key, colours().accent), QIcon::Normal, QIcon::On);
        action->setIcon(icon);
    }
}

} // namespace copydesk
