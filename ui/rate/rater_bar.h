#pragma once

#include "core/ratings/queue.h"

#include <QWidget>

class QLabel;
class QProgressBar;

namespace copydesk {

/// Who is rating and how far they have come, with their commands.
class RaterBar : public QWidget
{
    Q_OBJECT

public:
    struct Commands {
        QAction *changeRater = nullptr;
        QAction *dropChosen = nullptr;
        QAction *openAssignment = nullptr;
        QAction *send = nullptr;
    };

    explicit RaterBar(const Commands &commands, QWidget *parent = nullptr);

    void present(const RaterProgress &progress);

private:
    QLabel *m_tally;
    QLabel *m_share;
    QProgressBar *m_bar;
    QWidget *m_changeRater;
    QWidget *m_dropChosen;
    QWidget *m_openAssignment;
};

} // namespace copydesk
