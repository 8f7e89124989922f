#include "ui/manual/manual.h"

#include "ui/manual/manual_view.h"
#include "ui/widgets/parts.h"

#include <QAction>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

constexpr int AddressRole = Qt::UserRole;

} // namespace

Manual::Manual(QWidget *parent)
    : QWidget(parent, Qt::Window)
    , m_search(new QLineEdit)
    , m_contents(new QListWidget)
    , m_view(new ManualView)
{
    setWindowTitle(tr("Copydesk manual"));
    m_search->setObjectName("manualSearch");
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search the manual"));
    m_search->setClearButtonEnabled(true);
    m_contents->setObjectName("manualContents");
    m_contents->setAccessibleName(tr("Contents"));
    m_contents->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_contents->setFixedWidth(28 * fontMetrics().horizontalAdvance(u'0'));

    QAction *back = addAction(tr("‹ Back"), QKeySequence::Back, m_view, &QTextBrowser::backward);
    back->setEnabled(false);
    addAction(tr("Search"), QKeySequence::Find, m_search, qOverload<>(&QWidget::setFocus));
    addAction(tr("Close"), this, &QWidget::close)->setShortcuts({QKeySequence::Close, QKeySequence::Cancel});

    auto *layout = new QGridLayout(this);
    layout->addWidget(buttonFor(back), 0, 0);
    layout->addWidget(m_search, 0, 1);
    layout->addWidget(m_contents, 1, 0, 1, 2);
    layout->addWidget(m_view, 0, 2, 2, 1);
    layout->setColumnStretch(2, 1);
    resize(QSize(1080, 780).boundedTo(screen()->availableSize() * 0.9));

    connect(m_view, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    connect(m_view, &QTextBrowser::historyChanged, this, &Manual::markPageInView);
    connect(m_contents, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem *item) {
        if (item != nullptr)
            m_view->setSource(item->data(AddressRole).toUrl());
        m_view->findNext(m_search->text());
    });
    connect(m_search, &QLineEdit::textChanged, this, &Manual::listPages);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (m_contents->currentRow() >= 0)
            m_view->findNext(m_search->text());
        else
            m_contents->setCurrentRow(0);
    });
    listPages();
}

void Manual::open(const QString &page)
{
    m_search->clear();
    show();
    m_view->setSource(manualAddress(page));
    m_view->setFocus();
    raise();
    activateWindow();
}

void Manual::listPages()
{
    const QSignalBlocker blocker(m_contents);
    m_contents->clear();
    for (const ManualPage &page : manualPages()) {
        if (page.text.contains(m_search->text().simplified(), Qt::CaseInsensitive))
            (new QListWidgetItem(page.title, m_contents))->setData(AddressRole, page.address);
    }
    markPageInView();
}

void Manual::markPageInView()
{
    const QSignalBlocker blocker(m_contents);
    const QUrl address = m_view->source().adjusted(QUrl::RemoveFragment);
    m_contents->setCurrentRow(-1);
    for (int row = 0; row < m_contents->count(); ++row) {
        if (m_contents->item(row)->data(AddressRole) == address)
            m_contents->setCurrentRow(row);
    }
}

} // namespace copydesk
