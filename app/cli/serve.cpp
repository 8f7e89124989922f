#include "app/cli/command.h"
#include "core/error.h"
#include "core/scoring/active_model.h"
#include "core/scoring/scorer.h"
#include "core/worker/protocol.h"

#include <poll.h>
#include <unistd.h>

using namespace Qt::StringLiterals;

namespace copydesk::cli {
namespace {

void send(const protocol::Reply &reply)
{
    print(protocol::encode(reply));
}

Scorer startScorer(const Globals &globals)
{
    try {
        Model base = loadModel(globals.baseModelFolder());
        return {std::move(base),
                globals.encoderSetup([percent = qint64(-1)](qint64 bytes, qint64 total) mutable {
                    if (std::exchange(percent, 100 * bytes / total) != 100 * bytes / total)
                        send(protocol::Downloading{bytes, total});
                })};
    } catch (const std::exception &failure) {
        send(protocol::Unavailable{messageOf(failure)});
        throw CLI::RuntimeError(EXIT_FAILURE);
    }
}

protocol::Reply answer(const QByteArray &line, Scorer &scorer)
{
    const auto request = protocol::decodeRequest(line);
    if (!request)
        return protocol::Refused{0, u"That is not a request."_s};
    try {
        return protocol::Scored{request->revision, scorer.assess(request->articles)};
    } catch (const std::exception &failure) {
        return protocol::Refused{request->revision, messageOf(failure)};
    }
}

/// Whether a request, or the end of them, comes within a moment.
bool awaitRequest()
{
    constexpr int MomentMilliseconds = 500;
    pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
    return std::cin.rdbuf()->in_avail() > 0 || poll(&input, 1, MomentMilliseconds) > 0;
}

void serve(const Globals &globals)
{
    Scorer scorer = startScorer(globals);
    ActiveModelWatch watch(globals.library, globals.baseModelFolder());
    QString device;
    const auto announceChanges = [&] {
        const bool hasNewModel = watch.update(scorer);
        if (std::exchange(device, scorer.encoder().deviceName()) != scorer.encoder().deviceName()
            || hasNewModel)
            send(protocol::Ready{device, scorer.model().provenance,
                                 (scorer.encoder().deviceNotice() + u' ' + watch.notice()).trimmed()});
    };
    std::ios::sync_with_stdio(false);
    for (std::string line;;) {
        announceChanges();
        if (!awaitRequest())
            continue;
        if (!std::getline(std::cin, line))
            return;
        send(answer(QByteArray::fromStdString(line), scorer));
    }
}

} // namespace

void declareServe(CLI::App &command, const Globals &globals)
{
    addExamples(command, {{"Start it as the window does", "--library desk.copydesk serve"}},
                "Its messages may change in any release. For scripts, use: score - --format jsonl");
    command.callback([&globals] { serve(globals); });
}

} // namespace copydesk::cli
