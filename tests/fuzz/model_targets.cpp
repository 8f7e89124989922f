#include "core/digest.h"
#include "core/error.h"
#include "core/json.h"
#include "core/scoring/model_file.h"
#include "models/tensors/tensor_file.h"
#include "tests/fuzz/target.h"

#include <bit>

using namespace Qt::StringLiterals;

namespace copydesk::fuzz {
namespace {

// In both, the first line is the header. What a mutation could never get right is filled in.

void readModelFile(const QByteArray &bytes)
{
    const qsizetype parts = bytes.indexOf('\n') + 1;
    const QByteArray contents =
        jsonLine(stamped(jsonObjectFrom(QByteArrayView(bytes).first(parts)))) + bytes.sliced(parts);
    const ModelFile file = ModelFile::fromBytes(
        "Copydesk model\n" + digestText(digestOf(viewOf(contents))).toLatin1() + '\n' + contents, u"a"_s);
    require(ModelFile::fromBytes(file.bytes(), u"b"_s).parts == file.parts);
    toText(file.report);
}

void readTensors(const QByteArray &bytes)
{
    const std::int64_t headerLength = bytes.indexOf('\n') + 1;
    const auto prefix = std::bit_cast<std::array<char, sizeof headerLength>>(headerLength);
    models::NamedTensors tensors;
    try {
        tensors = models::tensorsFromBytes(std::string(prefix.begin(), prefix.end()).append(viewOf(bytes)));
    } catch (const std::runtime_error &refusal) { // The models know nothing of Qt, and so of Error.
        throw Error(messageOf(refusal));
    }
    for (const auto &[name, tensor] : tensors) {
        require(std::cmp_less_equal(tensor.nbytes(), bytes.size() - headerLength));
        digestOf(std::string(static_cast<const char *>(tensor.const_data_ptr()), tensor.nbytes()));
    }
}

} // namespace

Targets modelTargets()
{
    return {{u"model"_s, readModelFile}, {u"tensors"_s, readTensors}};
}

} // namespace copydesk::fuzz
