#include "core/dwell/general_dwell.h"

#include "core/text/readability.h"

#include <algorithm>
#include <cmath>

namespace copydesk {

GeneralDwell::Inputs GeneralDwell::Inputs::of(const Reading &reading)
{
    // The data shows nothing beyond these, and a straight line should not be followed for ever.
    constexpr double MostWords = 4000;
    constexpr double EasiestGrade = 4;
    constexpr double HardestGrade = 18;

    Inputs inputs;
    if (const auto &headline = reading.input.headline)
        inputs.headline.assign(headline->vector->values.begin(), headline->vector->values.end());
    if (reading.input.body) {
        const double grade = readabilityOf(reading.body.words, reading.body.passages.size()).fleschKincaid;
        inputs.body = {std::log2(std::min<double>(reading.words, MostWords)),
                       std::clamp(grade, EasiestGrade, HardestGrade)};
    }
    return inputs;
}

double GeneralDwell::q(const Inputs &inputs) const
{
    const bool readsHeadline = inputs.headline.size() == headline.coefficients.size();
    return PapersQ + (readsHeadline ? headline.predict(inputs.headline) : 0)
           + (inputs.body ? body.predict(*inputs.body) : 0);
}

} // namespace copydesk
