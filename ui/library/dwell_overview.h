#pragma once

#include <QWidget>

#include <vector>

class QComboBox;
class QFrame;
class QLabel;
class QToolButton;

namespace copydesk {

class ChartPlot;
class Workspace;
struct DwellPicture;

/// How dwell quality is distributed, and how it goes with editorial quality.
class DwellOverview : public QWidget
{
    Q_OBJECT

public:
    explicit DwellOverview(Workspace &workspace, QWidget *parent = nullptr);

    void present(const DwellPicture &picture, bool libraryHasDwell);

Q_SIGNALS:
    void disagreeingRequested();
    void failed(const QString &reason);

private:
    QFrame *m_plots;
    QLabel *m_absence;
    QComboBox *m_measure;
    ChartPlot *m_distribution;
    ChartPlot *m_againstQuality;
    QLabel *m_agreement;
    QToolButton *m_disagreeing = nullptr;
    std::vector<std::vector<qint64>> m_texts;
};

} // namespace copydesk
