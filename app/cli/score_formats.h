#pragma once

#include "core/assessment/assessment.h"
#include "core/text/article.h"

#include <CLI/CLI.hpp>

#include <map>

namespace copydesk::cli {

/// A way to print assessments.
struct ScoreFormat {
    QString (*header)(bool withText);
    QString (*entry)(const Article &article, const Assessment &assessment, bool withText);
};

/// text, jsonl and csv.
const std::map<std::string, ScoreFormat> &scoreFormats();
CLI::Validator scoreFormatCheck();

} // namespace copydesk::cli
