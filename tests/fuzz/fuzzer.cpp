// libFuzzer's entry points, for the target that $FUZZ_TARGET names. See tests/fuzz/run.

#include "tests/fuzz/target.h"

#include <random>

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

std::size_t LLVMFuzzerMutate(char *data, std::size_t size, std::size_t room);

int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    static const copydesk::fuzz::Target target =
        copydesk::fuzz::allTargets().value(qEnvironmentVariable("FUZZ_TARGET"));
    copydesk::fuzz::require(target != nullptr);
    copydesk::fuzz::feed(target, QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}

/// Coverage does not lead to inputs that take quadratic time. So where there is much room, one short
/// piece of the input is repeated until it is full, and the time limit tells.
std::size_t LLVMFuzzerCustomMutator(char *data, std::size_t size, std::size_t room, unsigned seed)
{
    constexpr std::size_t MuchRoom = 100'000;
    constexpr std::size_t LongestPiece = 24;
    if (room < MuchRoom || size == 0)
        return LLVMFuzzerMutate(data, size, room);
    std::minstd_rand random(seed);
    std::string text(data, std::min(size, room / 10));
    const std::size_t start = random() % text.size();
    const std::string piece = text.substr(start, 1 + random() % (1 + random() % LongestPiece));
    const auto repeats = static_cast<qsizetype>((room - text.size()) / piece.size());
    text.insert(start, QByteArray::fromStdString(piece).repeated(repeats).toStdString());
    return text.copy(data, room);
}
}
// NOLINTEND(readability-identifier-naming)
