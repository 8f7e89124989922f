#pragma once

#include "app/cli/help.h"
#include "app/cli/value_checks.h"
#include "core/progress.h"
#include "core/scoring/encoder_files.h"
#include "core/scoring/sentence_encoder.h"

#include <CLI/CLI.hpp>
#include <QJsonObject>

/// Lets CLI11 fill a QString, which it would otherwise take for a list of characters.
template <>
struct CLI::detail::is_mutable_container<QString> : std::false_type {
};
template <>
struct CLI::detail::is_wrapper<QString> : std::false_type {
};

inline std::istream &operator>>(std::istream &stream, QString &text)
{
    text = QString::fromStdString(std::string(std::istreambuf_iterator<char>(stream), {}));
    return stream;
}

namespace copydesk {
class Database;
class Scorer;
struct Report;
struct ScoringSetup;
} // namespace copydesk

namespace copydesk::cli {

/// The options that come before or after any subcommand.
struct Globals {
    QString library;
    QString model;
    QString encoderFolder;
    QString device;
    QString precision;

    /// Throws CLI::ParseError if there is no --library. Says so if it has to create the library.
    Database database() const;

    /// Fetches the encoder if it is missing.
    EncoderSetup encoderSetup(const DownloadProgress &progress = reportDownload) const;
    /// The folder of --model, or of the shipped model.
    QString baseModelFolder() const;
    /// With the active models of --library, if there is one.
    Scorer scorer(const DownloadProgress &progress = reportDownload) const;
    /// For a LibraryScorer.
    ScoringSetup scoringSetup() const;

    static void reportDownload(qint64 bytes, qint64 total);
};

/// A subcommand declares its options and examples on `command`, and sets the callback that does its work.
using Declare = void(CLI::App &command, const Globals &globals);
Declare declareAdjudicate;
Declare declareAssign;
Declare declareBackUp;
Declare declareDwell;
Declare declareEvaluate;
Declare declareExport;
Declare declareFeeds;
Declare declareFetchEncoder;
Declare declareGaps;
Declare declareImport;
Declare declareImports;
Declare declareList;
Declare declareModels;
Declare declarePreset;
Declare declareRaters;
Declare declareRatingProtocol;
Declare declareRead;
Declare declareRecommender;
Declare declareRecommenderEvaluate;
Declare declareRecommenderExplain;
Declare declareRecommenderRank;
Declare declareRecommenderSimulate;
Declare declareRecommenderTrain;
Declare declareRefresh;
Declare declareScore;
Declare declareServe;
Declare declareStudy;
Declare declareTrain;
Declare declareTrainAspects;
Declare declareTrainDwell;

/// To standard output. Throws Error if it cannot be written, and ends quietly if the reader has gone.
void print(const QByteArray &bytes);

/// From here on, these three write JSON lines for the window's Job.
void reportAsJson();

/// To standard error.
void tell(const QString &message);
void reportCurve(const QString &curve, double step, double value);
/// Throws Cancelled once the user has asked for that. Until its first call, SIGINT and SIGTERM end the
/// program at once, so call it before the work that must be tidied up, and then at least once a second.
void reportProgress(const QString &stage, qint64 done, qint64 total);

/// For a loop that only waits.
void throwIfCancelled();

/// Adds --format text|json, and returns what prints a report in the chosen one.
std::function<void(const QString &text, const QJsonObject &json)> addReportFormat(CLI::App &command);

/// The same, for a Report.
std::function<void(const Report &report)> addReportPrinter(CLI::App &command);

} // namespace copydesk::cli
