#include "app/cli/command.h"

#include "core/error.h"
#include "core/json.h"
#include "core/library/database.h"
#include "core/library/glm_preset.h"
#include "core/report/report.h"
#include "core/scoring/active_model.h"
#include "core/scoring/library_scoring.h"
#include "core/text_table.h"

#include <QDeadlineTimer>
#include <QFile>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <mutex>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace copydesk::cli {
namespace {

bool speaksJson = false;
std::atomic<bool> isCancelled = false;

/// The first signal asks the job to stop and tidy up. A second one ends it.
void catchCancellation()
{
    struct sigaction action{};
    action.sa_handler = [](int /*signal*/) { isCancelled = true; };
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
}

void say(const QString &text, const QJsonObject &json)
{
    std::cerr << (speaksJson ? jsonLine(json) : text.toUtf8() + '\n').toStdString();
}

} // namespace

Database Globals::database() const
{
    if (library.isEmpty())
        throw CLI::ValidationError(
            u"This needs a library: add --library FILE. The window's own is %1"_s.arg(defaultLibraryPath())
                .toStdString());
    if (!QFile::exists(library))
        tell(u"There is no library %1 yet, so this starts an empty one."_s.arg(library));
    return Database(library);
}

EncoderSetup Globals::encoderSetup(const DownloadProgress &progress) const
{
    const bool onCuda = device != u"cpu" && models::isCudaAvailable();
    if (device == u"cuda" && !onCuda)
        throw Error(
            u"There is no CUDA device here, or this build has the CPU LibTorch. See packaging/setup --cuda."_s);
    return {provideEncoder(encoderFolder, progress), DefaultEncoderLayers,
            onCuda ? models::Device::Cuda : models::Device::Cpu,
            precision == u"full" ? models::Precision::Full : models::Precision::Fast};
}

QString Globals::baseModelFolder() const
{
    return model.isEmpty() ? shippedModelFolder() : model;
}

Scorer Globals::scorer(const DownloadProgress &progress) const
{
    Scorer scorer(loadModel(baseModelFolder()), encoderSetup(progress));
    if (!library.isEmpty()) {
        Database opened = database();
        if (const QString notice = adoptActiveModels(scorer, opened, baseModelFolder()); !notice.isEmpty())
            tell(notice);
        if (usesPapersGlm(opened))
            tell(papersGlmNotice());
    }
    return scorer;
}

ScoringSetup Globals::scoringSetup() const
{
    return {baseModelFolder(), precision == u"full" ? models::Precision::Full : models::Precision::Fast,
            [this] { return encoderSetup(); }, tell};
}

void Globals::reportDownload(qint64 bytes, qint64 total)
{
    constexpr qint64 Kilobyte = 1000;
    reportProgress(u"Downloading the language model %1 (kB)"_s.arg(pinnedEncoder().repository),
                   bytes / Kilobyte, total / Kilobyte);
}

void print(const QByteArray &bytes)
{
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) == static_cast<std::size_t>(bytes.size())
        && std::fflush(stdout) == 0)
        return;
    // As the signal would, which Qt ignores once it has used the network.
    if (constexpr int Signalled = 128; errno == EPIPE)
        throw CLI::RuntimeError(Signalled + SIGPIPE);
    throw Error(u"Cannot write the results: %1."_s.arg(qt_error_string()));
}

void reportAsJson()
{
    speaksJson = true;
}

void tell(const QString &message)
{
    say(printable(message), {{u"message"_s, message}});
}

void reportCurve(const QString &curve, double step, double value)
{
    if (speaksJson)
        say({}, {{u"curve"_s, curve}, {u"step"_s, step}, {u"value"_s, value}});
}

void throwIfCancelled()
{
    if (isCancelled)
        throw Cancelled();
}

void reportProgress(const QString &stage, qint64 done, qint64 total)
{
    static std::mutex mutex;
    static QDeadlineTimer quietUntil = [] {
        catchCancellation();
        return QDeadlineTimer(speaksJson ? 0s : 1s);
    }();
    throwIfCancelled();
    const std::scoped_lock lock(mutex);
    if (quietUntil.hasExpired()) {
        say(total > 0 ? u"%1: %2 of %3"_s.arg(stage).arg(done).arg(total) : stage,
            {{u"stage"_s, stage}, {u"done"_s, done}, {u"total"_s, total}});
        quietUntil.setRemainingTime(speaksJson ? 100ms : 3s);
    }
}

std::function<void(const QString &, const QJsonObject &)> addReportFormat(CLI::App &command)
{
    auto format = std::make_shared<std::string>("text");
    command.add_option("--format", *format, "How to print the report")
        ->check(oneOf({"text", "json"}))
        ->capture_default_str();
    return [format](const QString &text, const QJsonObject &json) {
        print(*format == "json" ? jsonLine(json) : text.toUtf8());
    };
}

std::function<void(const Report &)> addReportPrinter(CLI::App &command)
{
    return [printAs = addReportFormat(command)](const Report &report) {
        printAs(toText(report), toJson(report));
    };
}

} // namespace copydesk::cli
