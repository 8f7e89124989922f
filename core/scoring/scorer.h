#pragma once

#include "core/scoring/model.h"
#include "core/scoring/sentence_encoder.h"

namespace copydesk {

/// An assessment, and the summary that it was made from, which the other models read too.
struct Appraisal {
    Assessment assessment;
    models::Summary summary;
};

/// From articles to assessments. For one thread, though it uses all cores.
class Scorer
{
public:
    /// The model chooses the setup's layers.
    Scorer(Model model, EncoderSetup setup);

    /// One for each article. None depends on the others, or on what was scored before.
    std::vector<Assessment> assess(std::span<const Article> articles);
    Assessment assess(const Article &article) { return assess({&article, 1}).front(); }

    /// The same with the summaries, and without the refinement.
    std::vector<Appraisal> appraise(std::span<const Article> articles);

    /// Keeps the encoder, and the sentences that it remembers, if the model reads the same layers.
    void setModel(Model model);
    /// Lets another model, such as a library's own for dwell, have the last word in assess().
    void setRefinement(std::function<void(Appraisal &)> refinement) { m_refinement = std::move(refinement); }

    const Model &model() const { return m_model; }
    const SentenceEncoder &encoder() const { return *m_encoder; }

private:
    Appraisal appraisalOf(const Reading &reading) const;

    Model m_model;
    EncoderSetup m_setup;
    std::unique_ptr<SentenceEncoder> m_encoder;
    std::function<void(Appraisal &)> m_refinement;
};

} // namespace copydesk
