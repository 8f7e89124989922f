#pragma once

#include <QString>

#include <string_view>

namespace copydesk {

/// A 64-bit hash that is the same on every machine and in every release. For telling data apart, and
/// against damage: not against malice.
qint64 digestOf(std::string_view bytes, qint64 seed = 0);
qint64 digestOf(const QString &text, qint64 seed = 0);

inline std::string_view viewOf(QByteArrayView bytes)
{
    return {bytes.data(), static_cast<std::size_t>(bytes.size())};
}

/// Sixteen hexadecimal digits.
QString digestText(qint64 digest);

} // namespace copydesk
