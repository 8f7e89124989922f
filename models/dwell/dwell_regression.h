#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace copydesk::models {

/// What the dwell regression reads of a story. A part that the story cannot supply is empty.
struct DwellInput {
    enum Part : std::uint8_t { Headline, Body, Style, Length, PartCount };

    std::array<std::vector<float>, PartCount> parts;
};

struct DwellLabel {
    double q = 0;
    double visits = 1;
    double ageInDays = 0; ///< How long before the latest story it was published.
};

/// Kernel ridge regression for q: a level, and a smooth effect for each part of a story, which is zero
/// on average and for a part that is missing. Stories count for more the more visits they have, and the
/// later they are. Immutable, and so thread-safe.
class DwellRegression
{
public:
    /// `flexibility` scales how closely the effects of the text follow the labels. 1 suits real traffic.
    /// The time goes with the cube of the number of stories: a second for 5,000.
    static DwellRegression fit(std::span<const DwellInput> inputs, std::span<const DwellLabel> labels,
                               double flexibility = 1);

    std::vector<double> predict(std::span<const DwellInput> inputs) const;
    double predict(const DwellInput &input) const { return predict({&input, 1}).front(); }

    /// Whether enough of its stories had that part for it to have an effect.
    bool reads(DwellInput::Part part) const;

    /// A safetensors file.
    std::string bytes() const;
    /// Throws std::runtime_error if they are damaged.
    static DwellRegression fromBytes(std::string_view bytes);

private:
    struct Effects;

    std::shared_ptr<const Effects> m_effects;
};

} // namespace copydesk::models
