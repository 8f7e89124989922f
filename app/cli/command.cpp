#include "app/cli/command.h"

#include "core/error.h"
#include "core/json.h"
#include "core/library/database.h"
#include "core/scoring/scorer.h"

#include <QDeadlineTimer>

#include <cstdio>
#include <mutex>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace copydesk::cli {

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

Scorer Globals::scorer(const DownloadProgress &progress) const
{
    if (!library.isEmpty())
        const Database createdIfMissing(library);
    Model loaded = loadModel(model.isEmpty() ? shippedModelFolder() : model);
    return {std::move(loaded), encoderSetup(progress)};
}

void Globals::reportDownload(qint64 bytes, qint64 total)
{
    constexpr qint64 Kilobyte = 1000;
    reportProgress(u"Downloading the language model %1 (kB)"_s.arg(pinnedEncoder().repository),
                   bytes / Kilobyte, total / Kilobyte);
}

void print(const QByteArray &bytes)
{
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != static_cast<std::size_t>(bytes.size())
        || std::fflush(stdout) != 0)
        throw Error(u"Cannot write the results: %1."_s.arg(qt_error_string()));
}

void tell(const QString &message)
{
    std::cerr << (printable(message) + u'\n').toStdString();
}

void reportProgress(const QString &stage, qint64 done, qint64 total)
{
    static std::mutex mutex;
    static QDeadlineTimer quietUntil;
    const std::scoped_lock lock(mutex);
    if (done == total || quietUntil.hasExpired()) {
        tell(u"%1: %2 of %3"_s.arg(stage).arg(done).arg(total));
        quietUntil.setRemainingTime(done == total ? 0s : 3s);
    }
}

std::function<void(const QString &, const QJsonObject &)> addReportFormat(CLI::App &command)
{
    auto format = std::make_shared<std::string>("text");
    command.add_option("--format", *format, "How to print the report")
        ->check(CLI::IsMember({"text", "json"}))
        ->capture_default_str();
    return [format](const QString &text, const QJsonObject &json) {
        print(*format == "json" ? jsonLine(json) : text.toUtf8());
    };
}

QString printable(const QString &text)
{
    return text.simplified().removeIf(
        [](QChar character) { return character.category() == QChar::Other_Control; });
}

} // namespace copydesk::cli
