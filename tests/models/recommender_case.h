#pragma once

#include "models/recommender/inputs.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <fstream>

namespace copydesk::models {

/// Articles and impressions, as tests/bench/qualityrec.py writes them, for the paper's preset.
struct RecommenderCase {
    RecommenderSettings settings = RecommenderSettings::paper();
    Newsstand articles;
    std::vector<Impression> impressions;

    explicit RecommenderCase(const std::string &path)
    {
        const auto json = nlohmann::json::parse(std::ifstream(path));
        json.at("width").get_to(settings.width);
        json.at("heads").get_to(settings.heads);
        json.at("titles").get_to(articles.titleTokens);
        json.at("texts").get_to(articles.textTokens);
        json.at("costs").get_to(articles.costs);
        for (const auto &shares : json.at("dwell"))
            articles.dwell.append(shares.get<std::vector<float>>());
        for (const auto &label : json.at("labels"))
            articles.labels.push_back(label.is_null() ? NAN : label.get<float>());
        for (const auto &row : json.at("impressions"))
            impressions.push_back(
                {.history = row.at("history"), .clicked = row.at("clicked"), .ignored = row.at("ignored")});
    }
};

} // namespace copydesk::models
