#include "core/formats/unpacking_limit.h"

#include "core/error.h"

using namespace Qt::StringLiterals;

namespace copydesk {

void checkUnpackedSize(const QString &path, quint64 packed, quint64 unpacked, quint64 limit)
{
    // Real documents shrink by a factor of up to 50 or so.
    constexpr quint64 MostShrinking = 400;
    constexpr quint64 Harmless = 50'000'000;
    if (unpacked > std::min(limit, std::max(Harmless, MostShrinking * packed)))
        throw Error(
            u"%1 is too large: it unpacks to %2 MB or more. The limit is %3 MB, and %4 times the packed size."_s
                .arg(path, QString::number(unpacked / 1'000'000), QString::number(limit / 1'000'000),
                     QString::number(MostShrinking)));
}

} // namespace copydesk
