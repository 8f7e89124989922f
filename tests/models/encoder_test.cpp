#include "models/encoder/encoder.h"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <fstream>
#include <numeric>

using namespace copydesk::models;

namespace {

double cosine(std::span<const float> a, std::span<const float> b)
{
    const auto dot = [](auto x, auto y) { return std::inner_product(x.begin(), x.end(), y.begin(), 0.0); };
    return dot(a, b) / std::sqrt(dot(a, a) * dot(b, b));
}

} // namespace

/// Needs COPYDESK_ENCODER to name the encoder's folder.
class EncoderTest : public testing::Test
{
protected:
    void SetUp() override
    {
        const char *const folder = std::getenv("COPYDESK_ENCODER");
        ASSERT_NE(folder, nullptr)
            << "Set COPYDESK_ENCODER to the folder that `copydesk-cli fetch-encoder` prints.";
        const auto fixture = nlohmann::json::parse(std::ifstream(FIXTURES "/encoder.json"));
        for (const auto &sentence : fixture["sentences"]) {
            if (sentence.contains("means")) {
                m_sequences.push_back(sentence["ids"]);
                m_expected.append(sentence["means"].get<std::vector<float>>());
            }
        }
        m_options = {.folder = folder, .layers = fixture["layers"], .calibration = {m_sequences.at(1)}};
    }

    std::unique_ptr<Encoder> load(Device device, Precision precision)
    {
        m_options.device = device;
        m_options.precision = precision;
        return Encoder::load(m_options);
    }

    void expectHuggingFacesStates(const Encoder &encoder, double leastCosine) const
    {
        const Rows<float> states = encoder.encode(m_sequences);
        ASSERT_EQ(states.values().size(), m_expected.values().size());
        const std::size_t width = states.columns() / m_options.layers.size();
        for (std::size_t start = 0; start < states.values().size(); start += width)
            EXPECT_GE(
                cosine(states.values().subspan(start, width), m_expected.values().subspan(start, width)),
                leastCosine);
    }

    const std::vector<TokenIds> &sequences() const { return m_sequences; }

private:
    EncoderOptions m_options;
    std::vector<TokenIds> m_sequences;
    Rows<float> m_expected;
};

TEST_F(EncoderTest, FullPrecisionEqualsHuggingFace)
{
    expectHuggingFacesStates(*load(Device::Cpu, Precision::Full), 0.99999);
}

TEST_F(EncoderTest, FastPathIsCloseToHuggingFace)
{
    expectHuggingFacesStates(*load(Device::Cpu, Precision::Fast), 0.998);
}

TEST_F(EncoderTest, FastPathIgnoresTheRestOfTheBatch)
{
    const auto encoder = load(Device::Cpu, Precision::Fast);
    const Rows<float> together = encoder->encode(sequences());
    const float tolerance = encoder->numberFormat() == std::string("int8") ? 0 : 1e-4F;
    for (std::size_t row = 0; row < sequences().size(); ++row) {
        const Rows<float> alone = encoder->encode(std::span(sequences()).subspan(row, 1));
        for (std::size_t column = 0; column < alone.columns(); ++column)
            ASSERT_NEAR(alone[0][column], together[row][column], tolerance);
    }
}

TEST_F(EncoderTest, CudaEqualsHuggingFace)
{
    if (!isCudaAvailable())
        GTEST_SKIP() << "There is no CUDA device.";
    expectHuggingFacesStates(*load(Device::Cuda, Precision::Full), 0.9999);
    expectHuggingFacesStates(*load(Device::Cuda, Precision::Fast), 0.9995);
}

TEST_F(EncoderTest, RefusesIdsOutsideTheVocabulary)
{
    EXPECT_THROW(load(Device::Cpu, Precision::Fast)->encode(std::vector<TokenIds>{{101, 1'000'000}}),
                 std::invalid_argument);
}
