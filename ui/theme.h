#pragma once

#include <QColor>

#include <cstdint>

namespace copydesk {

enum class Appearance : std::uint8_t { System, Light, Dark };

/// Blue against orange, never red against green, so that colour-blind people can read every plot.
struct Colours {
    QColor window;
    QColor surface;
    QColor border;
    QColor text;
    QColor quietText;
    QColor accent;     ///< Also what counts in a draft's favour.
    QColor caution;    ///< What counts against it.
    QColor describing; ///< For measures where high is neither good nor bad.
    QColor crowd;      ///< Other articles.
};

const Colours &colours();
const Colours &paperColours();

QColor withAlpha(QColor colour, float alpha);

/// Styles the whole application. Widgets that paint with colours() follow QEvent::StyleChange.
void applyAppearance(Appearance appearance, double textScale);

/// How much larger than usual articles' text is shown.
double textScale();

} // namespace copydesk
