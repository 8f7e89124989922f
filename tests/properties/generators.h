#pragma once

#include <QStringList>
#include <rapidcheck.h>

#include <ostream>

/// RapidCheck finds this by the namespace of QString, to show a failing case.
inline void showValue(const QString &text, std::ostream &out)
{
    rc::show(text.toStdString(), out);
}

/// For use within a property: each call draws a value, which RapidCheck can shrink.
namespace copydesk::test {

/// Both ends are included, from the first case on.
inline int anyBetween(int least, int most)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

template <typename Items>
auto anyOf(const Items &items)
{
    return items[anyBetween(0, static_cast<int>(items.size()) - 1)];
}

inline QString anyTextFrom(const QStringList &pieces, int mostPieces)
{
    QString text;
    for (int count = anyBetween(0, mostPieces); count > 0; --count)
        text += anyOf(pieces);
    return text;
}

} // namespace copydesk::test
