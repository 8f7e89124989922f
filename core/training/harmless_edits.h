#pragma once

#include "core/training/edits.h"

/// Edits that should leave quality where it is. See Edit::apply.
namespace copydesk {

bool swapOutlets(Manuscript &manuscript, const Manuscript &other, std::mt19937 &random);
bool swapParties(Manuscript &manuscript, const Manuscript &other, std::mt19937 &random);

/// Gives the people who are quoted by full name invented names of other origins.
bool swapPeople(Manuscript &manuscript, const Manuscript &other, std::mt19937 &random);

/// Two letters of one word change places.
bool addTypo(Manuscript &manuscript, const Manuscript &other, std::mt19937 &random);

} // namespace copydesk
