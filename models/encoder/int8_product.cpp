#include "models/encoder/int8_product.h"

#include "models/device.h"

#include <oneapi/dnnl/dnnl.hpp>

#include <map>

namespace copydesk::models {
namespace {

using Type = dnnl::memory::data_type;
using Layout = dnnl::memory::format_tag;

const dnnl::engine &engine()
{
    static const dnnl::engine cpu(dnnl::engine::kind::cpu, 0);
    return cpu;
}

/// A 1×1 convolution is a matrix product. Unlike oneDNN's matmul, it has kernels with packed weights
/// for processors without VNNI too.
using Product = dnnl::convolution_forward;

Product::primitive_desc describe(int rows, int inputs, int outputs)
{
    computeOnThisThread();
    const dnnl::memory::desc weights({outputs, inputs, 1}, Type::s8, Layout::any);
    const dnnl::memory::desc input({1, inputs, rows}, Type::u8, Layout::nwc);
    const dnnl::memory::desc output({1, outputs, rows}, Type::s32, Layout::nwc);
    dnnl::primitive_attr attributes;
    attributes.set_scratchpad_mode(dnnl::scratchpad_mode::user);
    return {engine(),
            dnnl::prop_kind::forward_inference,
            dnnl::algorithm::convolution_direct,
            input,
            weights,
            output,
            /*strides=*/{1},
            /*padding_l=*/{0},
            /*padding_r=*/{0},
            attributes};
}

/// A generated kernel for one shape, with its arguments.
struct Kernel {
    explicit Kernel(const Product::primitive_desc &description)
        : product(description)
        , arguments{{DNNL_ARG_SRC, {description.src_desc(), engine(), DNNL_MEMORY_NONE}},
                    {DNNL_ARG_DST, {description.dst_desc(), engine(), DNNL_MEMORY_NONE}},
                    {DNNL_ARG_SCRATCHPAD, {description.scratchpad_desc(), engine()}}}
    {
    }

    Product product;
    std::unordered_map<int, dnnl::memory> arguments;
};

} // namespace

struct Int8Product::Packed {
    dnnl::memory weights;
    int inputs;
    int outputs;

    /// oneDNN's best packing varies with the number of rows, and given another it silently takes a
    /// kernel that is a hundred times slower. So a few spare rows are computed instead.
    Product::primitive_desc describeAtLeast(int rows) const
    {
        for (;; rows += RowStep) {
            auto description = describe(rows, inputs, outputs);
            if (rows >= MaxRows || description.weights_desc() == weights.get_desc())
                return description;
        }
    }
};

int Int8Product::largestWeight()
{
    const auto has = [](dnnl::cpu_isa wanted) {
        const auto bits = static_cast<unsigned>(wanted);
        return (static_cast<unsigned>(dnnl::get_effective_cpu_isa()) & bits) == bits;
    };
    return has(dnnl::cpu_isa::avx512_core_vnni) || has(dnnl::cpu_isa::avx2_vnni) ? 127 : 64;
}

Int8Product::Int8Product(std::span<const std::int8_t> weights, int inputs)
{
    const int outputs = static_cast<int>(weights.size()) / inputs;
    dnnl::memory plain({{outputs, inputs, 1}, Type::s8, Layout::oiw}, engine());
    std::ranges::copy(weights, static_cast<std::int8_t *>(plain.get_data_handle()));
    dnnl::memory packed(describe(MaxRows, inputs, outputs).weights_desc(), engine());
    dnnl::reorder(plain, packed).execute(dnnl::stream(engine()), plain, packed);
    m_packed = std::make_shared<Packed>(Packed{packed, inputs, outputs});
}

void Int8Product::multiply(const std::uint8_t *bytes, int rows, std::int32_t *sums) const
{
    thread_local const dnnl::stream stream(engine());
    thread_local std::map<std::array<int, 3>, Kernel> kernels;

    rows = (rows + RowStep - 1) / RowStep * RowStep;
    const std::array shape{rows, m_packed->inputs, m_packed->outputs};
    auto found = kernels.find(shape);
    if (found == kernels.end())
        found = kernels.emplace(shape, m_packed->describeAtLeast(rows)).first;

    auto &[product, arguments] = found->second;
    arguments[DNNL_ARG_SRC].set_data_handle(const_cast<std::uint8_t *>(bytes));
    arguments[DNNL_ARG_DST].set_data_handle(sums);
    arguments[DNNL_ARG_WEIGHTS] = m_packed->weights;
    product.execute(stream, arguments);
}

} // namespace copydesk::models
