#pragma once

#include "core/ratings/marks.h"

#include <QFrame>

class QButtonGroup;

namespace copydesk {

/// The 15 scales. A digit marks the current one and moves to the next.
class ScaleForm : public QFrame
{
    Q_OBJECT

public:
    explicit ScaleForm(QWidget *parent = nullptr);

    /// A reference is outlined beside the marks.
    void setMarks(const Marks &marks, const Marks &reference = {});
    /// With none, it is past the last scale, where a digit too many changes nothing.
    void setCurrent(std::optional<Measure> measure);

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
    void enter(int position, Mark mark);

    PerMeasure<Scale> m_scales{};
    Marks m_marks;
    int m_position = 0;
};

} // namespace copydesk
