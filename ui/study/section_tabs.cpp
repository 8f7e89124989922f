#include "ui/study/section_tabs.h"

#include "ui/widgets/report_view.h"
#include "ui/widgets/section_card.h"

#include <QScopedValueRollback>
#include <QScrollBar>

using namespace Qt::StringLiterals;

namespace copydesk {

SectionTabs::SectionTabs(ReportView *view, QWidget *parent)
    : QTabBar(parent)
    , m_view(view)
{
    setAccessibleName(tr("Sections"));
    setExpanding(false);
    setFocusPolicy(Qt::TabFocus);
    connect(this, &QTabBar::currentChanged, this, &SectionTabs::goTo);
    connect(this, &QTabBar::tabBarClicked, this, &SectionTabs::goTo);
    connect(view->verticalScrollBar(), &QScrollBar::valueChanged, this, &SectionTabs::followScrolling);
}

void SectionTabs::listSections()
{
    const QScopedValueRollback moving(m_isMoving, true);
    while (count() > 0)
        removeTab(0);
    for (const Report::Section &section : m_view->report().sections)
        addTab(QString(section.title).replace(u'&', u"&&"_s));
}

void SectionTabs::goTo(int section)
{
    if (m_isMoving)
        return;
    const QScopedValueRollback moving(m_isMoving, true);
    m_view->scrollToSection(section);
}

void SectionTabs::followScrolling()
{
    if (m_isMoving)
        return;
    const QScopedValueRollback moving(m_isMoving, true);
    const int readingAt = m_view->verticalScrollBar()->value() + m_view->viewport()->height() / 3;
    const auto begun = std::ranges::count_if(m_view->findChildren<SectionCard *>(),
                                             [=](const SectionCard *card) { return card->y() <= readingAt; });
    setCurrentIndex(static_cast<int>(begun) - 1);
}

} // namespace copydesk
