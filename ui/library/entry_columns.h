#pragma once

#include "core/library/catalogue.h"

#include <QObject>

class QHeaderView;
class QMenu;

namespace copydesk {

struct Field;

/// Which of the library's fields a table shows, how wide and in what order. All of that is remembered.
/// A column that the library has nothing for is left out.
class EntryColumns : public QObject
{
    Q_OBJECT

public:
    explicit EntryColumns(QHeaderView *header);

    void fitTo(const Catalogue &catalogue);
    /// From left to right.
    std::vector<const Field *> shown() const;
    QMenu *menu() const { return m_menu; }

private:
    void fillMenu();
    void reset();
    void setHidden(const QStringList &keys);
    void apply();

    QHeaderView *m_header;
    QMenu *m_menu;
    QStringList m_hidden;
    QStringList m_empty;
};

} // namespace copydesk
