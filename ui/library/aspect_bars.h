#pragma once

#include "core/library/standing.h"

#include <QWidget>

namespace copydesk {

/// The colour that marks a score as poor or strong, where more is better. Otherwise invalid.
QColor tintOf(const MeasureInfo &measure, double score);

/// A story's 14 aspects in two columns, each with a bar and its score. Hidden if it has none.
class AspectBars : public QWidget
{
    Q_OBJECT

public:
    explicit AspectBars(QWidget *parent = nullptr);

    void setStanding(const Standing &standing);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    QRect placeOf(const MeasureInfo &aspect) const;

    Standing m_standing;
};

} // namespace copydesk
