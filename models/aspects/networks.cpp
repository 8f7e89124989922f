#include "models/aspects/networks.h"

#include "models/device.h"
#include "models/tensors/parameters.h"

namespace copydesk::models {
namespace {

constexpr std::string_view FlowPrefix = "flow.";
constexpr std::string_view AspectsPrefix = "aspects.";

} // namespace

Networks Networks::fromBytes(std::string_view bytes)
{
    computeOnThisThread();
    const NamedTensors file = tensorsFromBytes(bytes);
    const auto under = [&](std::string_view prefix) {
        auto parameters = std::make_shared<Parameters>();
        for (const auto &[name, tensor] : file) {
            if (name.starts_with(prefix))
                parameters->set(name.substr(prefix.size()),
                                tensor.to(at::kFloat, /*non_blocking=*/false, /*copy=*/true));
        }
        return parameters;
    };
    return {FlowNetwork(under(FlowPrefix)), AspectNetwork(under(AspectsPrefix))};
}

std::string Networks::flowBytes() const
{
    return tensorFileBytes(flow.parameters().tensors());
}

std::string Networks::fileBytes() const
{
    NamedTensors file;
    for (const auto &[prefix, parameters] :
         {std::pair(FlowPrefix, &flow.parameters()), std::pair(AspectsPrefix, &aspects.parameters())}) {
        for (const auto &[name, tensor] : parameters->tensors())
            file[std::string(prefix) + name] = asStored(tensor);
    }
    return tensorFileBytes(file);
}

} // namespace copydesk::models
