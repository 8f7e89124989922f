#include "core/digest.h"

#include <xxhash.h>

namespace copydesk {

qint64 digestOf(std::string_view bytes, qint64 seed)
{
    return static_cast<qint64>(XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed));
}

qint64 digestOf(const QString &text, qint64 seed)
{
    return digestOf(viewOf(text.toUtf8()), seed);
}

QString digestText(qint64 digest)
{
    return QString::number(static_cast<quint64>(digest), 16).rightJustified(16, u'0');
}

} // namespace copydesk
