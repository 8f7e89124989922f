// Times the encoder alone, on one thread or the GPU, with no Qt:  encoder_bench ENCODER_FOLDER

#include "models/encoder/encoder.h"

#include <algorithm>
#include <chrono>
#include <iostream>
#include <random>

using namespace copydesk::models;

namespace {

/// Of the length of a typical news sentence. Speed does not depend on which words they hold.
std::vector<TokenIds> sentencesOf(std::size_t tokens)
{
    constexpr std::size_t Length = 32;
    std::mt19937 random(1);
    std::vector<TokenIds> sentences(tokens / Length, TokenIds(Length));
    for (TokenIds &ids : sentences)
        std::ranges::generate(ids, [&] { return std::uniform_int_distribution(1000, 30'000)(random); });
    return sentences;
}

void timeEncoder(const char *folder, Device device, Precision precision)
{
    using Clock = std::chrono::steady_clock;
    const auto encoder = Encoder::load({folder, {5, 7}, device, precision, sentencesOf(128)});
    const std::vector<TokenIds> batch = sentencesOf(encoder->batchTokens());
    encoder->encode(batch);
    const auto start = Clock::now();
    double tokens = 0;
    while (Clock::now() - start < std::chrono::seconds(2)) {
        encoder->encode(batch);
        tokens += static_cast<double>(encoder->batchTokens());
    }
    std::cout << (device == Device::Cuda ? "CUDA " : "CPU ") << encoder->numberFormat() << ": "
              << static_cast<int>(tokens / std::chrono::duration<double>(Clock::now() - start).count())
              << " tokens a second\n";
}

} // namespace

int main(int argc, char **argv)
{
    if (argc != 2) {
        std::cerr << "Usage: encoder_bench ENCODER_FOLDER\n";
        return EXIT_FAILURE;
    }
    for (const Precision precision : {Precision::Fast, Precision::Full}) {
        timeEncoder(argv[1], Device::Cpu, precision);
        if (isCudaAvailable())
            timeEncoder(argv[1], Device::Cuda, precision);
    }
}
