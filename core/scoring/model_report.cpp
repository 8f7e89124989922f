#include "core/scoring/model_report.h"

using namespace Qt::StringLiterals;

namespace copydesk {

Report::Section weightsSection(const Model &model, const Model *old)
{
    Report::Section section{u"What makes editorial quality"_s,
                            u"A weight is the points of quality that one point of the aspect adds. Tone "
                            u"counts for nothing. Four in five "
                            "ratings lie within the range of a middling score."_s,
                            {u"aspect"_s, u"weight"_s, u"average score"_s, u"range (±)"_s}};
    if (old != nullptr)
        section.header.insert(2, u"old weight"_s);
    Chart chart{.title = u"Weight of each aspect"_s,
                .xLabel = u"Aspect"_s,
                .yLabel = u"Points of quality for each point"_s,
                .axis = Chart::Axis::Categories};
    Chart::Series weights{u"This model"_s};
    Chart::Series oldWeights{u"Old model"_s, Chart::Mark::Bars, Chart::Tone::Reference};
    for (const MeasureInfo &aspect : aspects()) {
        const auto position = static_cast<double>(chart.categories.size());
        const RatingRange &range = model.ranges[aspect.id];
        Cells row{aspect.name,
                  {model.glm.coefficients[aspect.id], 3},
                  {model.glm.means[aspect.id], 2},
                  {range.halfWidths.at(range.halfWidths.size() / 2), 2}};
        chart.categories += aspect.name;
        weights.add(position, model.glm.coefficients[aspect.id]);
        if (old != nullptr) {
            row.insert(2, {old->glm.coefficients[aspect.id], 3});
            oldWeights.add(position, old->glm.coefficients[aspect.id]);
        }
        section.rows += row;
    }
    chart.series = old != nullptr ? std::vector{weights, oldWeights} : std::vector{weights};
    section.charts = {chart};
    return section;
}

} // namespace copydesk
