#pragma once

#include "core/library/view.h"

#include <QWidget>

class QComboBox;
class QVBoxLayout;

namespace copydesk {

class ChartPlot;
struct LibraryPicture;

/// The plots beside the table. Dragging over one, or clicking a section, narrows the view.
class ViewPlots : public QWidget
{
    Q_OBJECT

public:
    explicit ViewPlots(QWidget *parent = nullptr);

    void present(const LibraryPicture &picture);

Q_SIGNALS:
    void edited(const copydesk::View &view);
    void fieldChosen(const QString &key);

private:
    ChartPlot *addPlot(const char *name, QLayout *heading = nullptr);

    View m_view;
    QVBoxLayout *m_cards;
    QComboBox *m_field;
    ChartPlot *m_distribution = nullptr;
    ChartPlot *m_bySection = nullptr;
    ChartPlot *m_overTime = nullptr;
};

} // namespace copydesk
