#pragma once

#include "core/text/prose.h"

#include <array>

namespace copydesk {

/// The seven indices of the paper's shallow baseline.
struct Readability {
    double fleschKincaid = 0;
    double colemanLiau = 0;
    double ari = 0;
    double rix = 0;
    double gunningFog = 0;
    double smog = 0;
    double lix = 0;

    std::array<double, 7> all() const
    {
        return {fleschKincaid, colemanLiau, ari, rix, gunningFog, smog, lix};
    }
};

/// All zero when there are no words.
Readability readabilityOf(std::span<const Word> words, std::size_t sentenceCount);

} // namespace copydesk
