#include "ui/models/versions_card.h"

#include "ui/widgets/parts.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace copydesk {

QString titleOf(const ModelVersion &version)
{
    if (version.isStored)
        return VersionsCard::tr("Version %1").arg(version.key);
    return version.kind == ModelKind::Aspects ? VersionsCard::tr("General model")
                                              : VersionsCard::tr("General estimate");
}

VersionsCard::VersionsCard(ModelKind kind, const QString &title, QWidget *parent)
    : QFrame(parent)
    , m_kind(kind)
    , m_status(wrappingLabel(Look::Quiet))
    , m_list(new QListWidget)
    , m_buttons(new QHBoxLayout)
{
    m_status->setObjectName(keyOf(kind) + u"Status"_s);
    m_list->setObjectName(keyOf(kind) + u"Versions"_s);
    m_list->setAccessibleName(tr("Versions: %1").arg(title));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_list->setMinimumHeight(2 * fontMetrics().height());
    m_buttons->addStretch();

    QVBoxLayout *layout = layOutAsCard(this);
    layout->addWidget(plainLabel(Look::Heading, title));
    layout->addWidget(m_status);
    layout->addLayout(m_buttons);
    layout->addWidget(m_list, 1);
    layout->addStretch();
    connect(m_list, &QListWidget::itemSelectionChanged, this, [this] {
        if (const auto items = m_list->selectedItems(); !items.isEmpty())
            Q_EMIT versionChosen(m_kind, items.front()->data(Qt::UserRole).toLongLong());
    });
}

QPushButton *VersionsCard::addButton(const char *name, const QString &text, const QString &purpose)
{
    auto *button = new QPushButton(text);
    button->setObjectName(name);
    button->setToolTip(toolTipOf(purpose));
    m_buttons->insertWidget(m_buttons->count() - 1, button);
    return button;
}

void VersionsCard::setStatus(const QString &status)
{
    m_status->setText(status);
}

void VersionsCard::setVersions(const std::vector<ModelVersion> &versions, const ModelVersion &chosen)
{
    // Items are reused, so that the list keeps its place and the keyboard its focus.
    const QSignalBlocker quiet(m_list);
    int row = 0;
    for (const ModelVersion &version : versions) {
        if (version.kind != m_kind)
            continue;
        QListWidgetItem *item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        QStringList parts{titleOf(version)};
        if (version.isStored)
            parts += locale().toString(version.madeAt, u"d MMM yyyy, HH:mm");
        if (version.isActive)
            parts += tr("active");
        QFont itemFont = font();
        itemFont.setBold(version.isActive);
        item->setText(parts.join(u" · "));
        item->setFont(itemFont);
        item->setSizeHint({0, 3 * fontMetrics().height() / 2});
        item->setData(Qt::UserRole, version.key);
        item->setSelected(chosen.kind == m_kind && chosen.key == version.key);
        ++row;
    }
    while (m_list->count() > row)
        delete m_list->takeItem(row);
    m_list->setVisible(row > 0);
}

} // namespace copydesk
