#include "ui/library/aspect_bars.h"

#include "core/assessment/phrasing.h"
#include "ui/theme.h"
#include "ui/widgets/parts.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

constexpr int AspectRows = AspectCount / 2;

} // namespace

QColor tintOf(const MeasureInfo &measure, double score)
{
    constexpr double Poor = 2.5;
    constexpr double Strong = 4.25;
    if (measure.role != MeasureRole::Merit)
        return {};
    if (score < Poor)
        return colours().caution;
    return score >= Strong ? colours().accent : QColor();
}

AspectBars::AspectBars(QWidget *parent)
    : QWidget(parent)
{
    QFont small = font();
    small.setPointSizeF(8);
    setFont(small);
    setObjectName("storyScores");
    setAccessibleName(tr("Aspects"));
    setFixedHeight(AspectRows * (fontMetrics().height() + 9));
}

void AspectBars::setStanding(const Standing &standing)
{
    m_standing = standing;
    QStringList scores;
    for (const MeasureInfo &aspect : aspects()) {
        if (!std::isnan(standing.scores[aspect.id]))
            scores += aspect.name + u' ' + scoreText(standing.scores[aspect.id]);
    }
    setAccessibleDescription(scores.join(u", "));
    setVisible(!scores.isEmpty());
    update();
}

bool AspectBars::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    for (const MeasureInfo &aspect : aspects()) {
        if (const double score = m_standing.scores[aspect.id];
            placeOf(aspect).contains(help->pos()) && !std::isnan(score))
            QToolTip::showText(
                help->globalPos(),
                toolTipOf(u"%1\n%2: %3"_s.arg(aspect.question, scoreText(score), aspect.anchorFor(score))),
                this, placeOf(aspect));
    }
    return true;
}

void AspectBars::paintEvent(QPaintEvent * /*event*/)
{
    constexpr int BarHeight = 3;
    QPainter painter(this);
    for (const MeasureInfo &aspect : aspects()) {
        const double score = m_standing.scores[aspect.id];
        const QColor tint = tintOf(aspect, score);
        const QRect words = placeOf(aspect).adjusted(0, 0, 0, -BarHeight - 1);
        QRectF bar(words.left(), words.bottom() + 2, words.width(), BarHeight);
        painter.setPen(colours().quietText);
        painter.drawText(words, Qt::AlignBottom, aspect.name);
        painter.fillRect(bar, colours().window);
        if (std::isnan(score))
            continue;
        painter.setPen(tint.isValid() ? tint : colours().text);
        painter.drawText(words, Qt::AlignBottom | Qt::AlignRight, scoreText(score));
        bar.setWidth(bar.width() * score / HighestRating);
        painter.fillRect(bar, tint.isValid() ? tint : colours().crowd);
    }
}

QRect AspectBars::placeOf(const MeasureInfo &aspect) const
{
    constexpr int Gap = 18;
    const int column = static_cast<int>(aspect.id) / AspectRows;
    const int row = static_cast<int>(aspect.id) % AspectRows;
    const QSize cell((width() - Gap) / 2, height() / AspectRows);
    return {QPoint(column * (cell.width() + Gap), row * cell.height()), cell};
}

} // namespace copydesk
