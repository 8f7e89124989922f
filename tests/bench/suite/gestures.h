#pragma once

#include "tests/bench/suite/features.h"

/// Each feature as a person uses it in the window, timed from the last key or click until the result is
/// drawn.
namespace copydesk::bench {

void pasteDraft(TimedDesk &desk, const Task &task);
void typeInDraft(TimedDesk &desk, const Task &task);
void openDocument(TimedDesk &desk, const Task &task);
void scoreLibrary(TimedDesk &desk, const Task &task);

void importArticles(TimedDesk &desk, const Task &task);
void openLibrary(TimedDesk &desk, const Task &task);
void sortByHeadline(TimedDesk &desk, const Task &task);
void showLowest(TimedDesk &desk, const Task &task);
void search(TimedDesk &desk, const Task &task);
void exportLibrary(TimedDesk &desk, const Task &task);
void backUp(TimedDesk &desk, const Task &task);

void markScales(TimedDesk &desk, const Task &task);
void submitRatings(TimedDesk &desk, const Task &task);
void importRatings(TimedDesk &desk, const Task &task);
void assign(TimedDesk &desk, const Task &task);
void mergeRatings(TimedDesk &desk, const Task &task);
void exportRatings(TimedDesk &desk, const Task &task);
void study(TimedDesk &desk, const Task &task);
void trainAspects(TimedDesk &desk, const Task &task);

void importDwell(TimedDesk &desk, const Task &task);
void trainDwell(TimedDesk &desk, const Task &task);

void importImpressions(TimedDesk &desk, const Task &task);
void trainRecommender(TimedDesk &desk, const Task &task);
void explainReader(TimedDesk &desk, const Task &task);

} // namespace copydesk::bench
