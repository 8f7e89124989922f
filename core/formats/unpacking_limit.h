#pragma once

#include <QString>

namespace copydesk {

/// Of anything that is unpacked a piece at a time.
inline constexpr quint64 MostUnpackedBytes = 4'000'000'000;

/// Throws Error if `packed` bytes of the file give more than the limit, or more than real content would.
void checkUnpackedSize(const QString &path, quint64 packed, quint64 unpacked,
                       quint64 limit = MostUnpackedBytes);

} // namespace copydesk
