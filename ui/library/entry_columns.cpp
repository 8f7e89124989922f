#include "ui/library/entry_columns.h"

#include "core/library/fields.h"
#include "ui/remembered_layout.h"

#include <QHeaderView>
#include <QMenu>
#include <QSettings>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

constexpr auto HiddenColumnsSetting = "library/hiddenColumns"_L1;

QStringList hiddenAtFirst()
{
    return {u"reviewed"_s};
}

void giveFirstWidths(QHeaderView &header)
{
    static const QHash<QString, int> digits{
        {u"title"_s, 56}, {u"author"_s, 18}, {u"type"_s, 10}, {u"visits"_s, 9}};
    const QFontMetrics metrics = header.parentWidget()->fontMetrics();
    const int digit = metrics.horizontalAdvance(u'0');
    for (int column = 0; const Field &field : fields()) {
        const int usual = field.text ? 14 * digit : metrics.horizontalAdvance(field.name) + 3 * digit;
        header.resizeSection(column++, digits.contains(field.key) ? digit * digits[field.key] : usual);
    }
}

} // namespace

EntryColumns::EntryColumns(QHeaderView *header)
    : QObject(header)
    , m_header(header)
    , m_menu(new QMenu(tr("Colu&mns"), header))
    , m_hidden(QSettings().value(HiddenColumnsSetting, hiddenAtFirst()).toStringList())
{
    header->setSectionsMovable(true);
    header->setFirstSectionMovable(false);
    giveFirstWidths(*header);
    rememberLayout(header, u"libraryColumns"_s);
    apply();
    m_menu->setObjectName("columns");
    connect(m_menu, &QMenu::aboutToShow, this, &EntryColumns::fillMenu);
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(header, &QWidget::customContextMenuRequested, this,
            [this](QPoint position) { m_menu->popup(m_header->mapToGlobal(position)); });
}

void EntryColumns::fitTo(const Catalogue &catalogue)
{
    m_empty.clear();
    if (!catalogue.hasObservedDwell)
        m_empty << u"observed_dwell"_s << u"visits"_s;
    if (catalogue.sections.isEmpty())
        m_empty << u"section"_s;
    if (catalogue.authors.isEmpty())
        m_empty << u"author"_s;
    if (std::ranges::all_of(catalogue.entries,
                            [](const Entry &entry) { return std::isnan(entry.published); }))
        m_empty << u"date"_s;
    apply();
}

std::vector<const Field *> EntryColumns::shown() const
{
    std::vector<const Field *> columns;
    for (int place = 0; place < m_header->count(); ++place) {
        if (const int column = m_header->logicalIndex(place); !m_header->isSectionHidden(column))
            columns.push_back(&fields().at(column));
    }
    return columns;
}

void EntryColumns::fillMenu()
{
    m_menu->clear();
    m_menu->addAction(tr("&Reset columns"), this, &EntryColumns::reset)->setObjectName("resetColumns");
    m_menu->addSeparator();
    for (const Field &field : std::span(fields()).subspan(1)) {
        QAction *action = m_menu->addAction(field.name, this, [this, key = field.key] {
            QStringList hidden = m_hidden;
            if (hidden.removeAll(key) == 0)
                hidden += key;
            setHidden(hidden);
        });
        action->setObjectName(field.key + u"Shown"_s);
        action->setCheckable(true);
        action->setChecked(!m_hidden.contains(field.key));
        action->setVisible(!m_empty.contains(field.key));
    }
}

void EntryColumns::reset()
{
    for (int column = 0; column < m_header->count(); ++column)
        m_header->moveSection(m_header->visualIndex(column), column);
    giveFirstWidths(*m_header);
    setHidden(hiddenAtFirst());
}

void EntryColumns::setHidden(const QStringList &keys)
{
    m_hidden = keys;
    QSettings().setValue(HiddenColumnsSetting, keys);
    apply();
}

void EntryColumns::apply()
{
    for (int column = 0; const Field &field : fields())
        m_header->setSectionHidden(column++, m_hidden.contains(field.key) || m_empty.contains(field.key));
}

} // namespace copydesk
