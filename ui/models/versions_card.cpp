#include "ui/models/versions_card.h"

#include "ui/widgets/parts.h"

#include <QHBoxLayout>
#include <QListWidget>

using namespace Qt::StringLiterals;

namespace copydesk {

QString titleOf(const ModelVersion &version)
{
    if (version.isStored)
        return VersionsCard::tr("Version %1").arg(version.key);
    return version.kind == ModelKind::Aspects ? VersionsCard::tr("General model")
                                              : VersionsCard::tr("General estimate");
}

QString nameOf(ModelKind kind)
{
    const std::array names{VersionsCard::tr("Aspects and quality"), VersionsCard::tr("Dwell time"),
                           VersionsCard::tr("Recommender")};
    return names.at(static_cast<std::size_t>(kind));
}

VersionsCard::VersionsCard(ModelKind kind, QWidget *parent)
    : QFrame(parent)
    , m_kind(kind)
    , m_status(wrappingLabel(Look::Quiet))
    , m_list(new QListWidget)
    , m_buttons(new QHBoxLayout)
{
    m_status->setObjectName(keyOf(kind) + u"Status"_s);
    m_list->setObjectName(keyOf(kind) + u"Versions"_s);
    m_list->setAccessibleName(tr("Versions: %1").arg(nameOf(kind)));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    QVBoxLayout *layout = layOutAsCard(this);
    layout->addWidget(plainLabel(Look::Heading, nameOf(kind)));
    layout->addWidget(m_status);
    layout->addLayout(m_buttons);
    layout->addWidget(m_list);
    connect(m_list, &QListWidget::itemSelectionChanged, this, [this] {
        if (const auto items = m_list->selectedItems(); !items.isEmpty())
            Q_EMIT versionChosen(m_kind, items.front()->data(Qt::UserRole).toLongLong());
    });
}

void VersionsCard::addButtons(const QList<QWidget *> &buttons, QWidget *link)
{
    for (QWidget *button : buttons)
        m_buttons->addWidget(button);
    m_buttons->addStretch();
    m_buttons->addWidget(link);
    m_buttons->setContentsMargins(0, 4, 0, 4);
}

void VersionsCard::setStatus(const QString &status)
{
    m_status->setText(status);
}

void VersionsCard::setVersions(const std::vector<ModelVersion> &versions, const ModelVersion &chosen)
{
    // Items are reused, so that the list keeps its place and the keyboard its focus.
    const QSignalBlocker quiet(m_list);
    const int rowHeight = fontMetrics().height() + 10;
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
        item->setSizeHint({0, rowHeight});
        item->setData(Qt::UserRole, version.key);
        item->setSelected(chosen.kind == m_kind && chosen.key == version.key);
        ++row;
    }
    while (m_list->count() > row)
        delete m_list->takeItem(row);
    constexpr int MostInView = 4;
    m_list->setFixedHeight(std::min(row, MostInView) * rowHeight + 2 * m_list->frameWidth());
    m_list->setVisible(row > 0);
}

} // namespace copydesk
