#include "core/scoring/summary_bytes.h"

#include <QFloat16>

#include <cstring>
#include <numeric>

namespace copydesk {
namespace {

using BlockSizes = std::array<std::uint16_t, models::Summary::BlockCount>;

} // namespace

QByteArray toBytes(const models::Summary &summary)
{
    BlockSizes sizes{};
    std::vector<qfloat16> values;
    for (std::size_t index = 0; const std::vector<float> &block : summary.blocks) {
        sizes.at(index++) = static_cast<std::uint16_t>(block.size());
        values.resize(values.size() + block.size());
        qFloatToFloat16(std::span(values).last(block.size()).data(), block.data(), std::ssize(block));
    }
    return QByteArray(reinterpret_cast<const char *>(sizes.data()), sizeof(sizes))
        .append(reinterpret_cast<const char *>(values.data()),
                static_cast<qsizetype>(std::span(values).size_bytes()));
}

models::Summary summaryFromBytes(QByteArrayView bytes)
{
    BlockSizes sizes{};
    if (std::cmp_less(bytes.size(), sizeof(sizes)))
        return {};
    std::memcpy(sizes.data(), bytes.data(), sizeof(sizes));
    bytes = bytes.sliced(sizeof(sizes));
    std::vector<qfloat16> values(std::accumulate(sizes.begin(), sizes.end(), std::size_t{0}));
    if (std::cmp_not_equal(bytes.size(), std::span(values).size_bytes()))
        return {};
    std::ranges::copy(std::as_bytes(std::span(bytes)), std::as_writable_bytes(std::span(values)).begin());

    models::Summary summary;
    std::span<const qfloat16> rest = values;
    for (std::size_t index = 0; std::vector<float> & block : summary.blocks) {
        block.resize(sizes.at(index++));
        qFloatFromFloat16(block.data(), rest.data(), std::ssize(block));
        rest = rest.subspan(block.size());
    }
    return summary;
}

} // namespace copydesk
