#pragma once

#include "core/scoring/model.h"
#include "core/scoring/sentence_encoder.h"

namespace copydesk {

/// From articles to assessments. For one thread, though it uses all cores.
class Scorer
{
public:
    /// The model chooses the setup's layers.
    Scorer(Model model, EncoderSetup setup);

    /// One for each article. None depends on the others, or on what was scored before.
    std::vector<Assessment> assess(std::span<const Article> articles);
    Assessment assess(const Article &article) { return assess({&article, 1}).front(); }

    const Model &model() const { return m_model; }
    const SentenceEncoder &encoder() const { return m_encoder; }

private:
    Assessment assessmentOf(const Reading &reading) const;

    Model m_model;
    SentenceEncoder m_encoder;
};

} // namespace copydesk
