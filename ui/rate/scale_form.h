#pragma once

#include "core/ratings/marks.h"

#include <QFrame>

class QButtonGroup;

namespace copydesk {

/// The 15 scales. A digit asks to mark the current one.
class ScaleForm : public QFrame
{
    Q_OBJECT

public:
    explicit ScaleForm(QWidget *parent = nullptr);

    /// A reference is outlined beside the marks.
    void setMarks(const Marks &marks, const Marks &reference = {});
    /// Or so many scales after it. Past the last, a digit too many changes nothing.
    void setCurrent(Measure measure, int after = 0);

Q_SIGNALS:
    void marked(copydesk::Measure measure, copydesk::Mark mark);
    void currentChanged(copydesk::Measure measure);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Scale {
        QFrame *row = nullptr;
        QButtonGroup *buttons = nullptr;
    };

    Scale makeScale(const MeasureInfo &measure);
    void moveTo(int position);

    PerMeasure<Scale> m_scales{};
    Marks m_marks;
    int m_position = 0;
};

} // namespace copydesk
