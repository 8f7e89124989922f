#pragma once

#include "tests/gui/desk.h"

#include <QComboBox>

namespace copydesk::test {

/// Chooses an item of a combo box, as a click in its list would.
inline void pick(const Desk &desk, const char *name, const QString &text)
{
    auto *box = desk.find<QComboBox>(name);
    box->setCurrentText(text);
    Q_EMIT box->activated(box->currentIndex());
}

inline bool waitForPreview(const Desk &desk)
{
    return QTest::qWaitFor([&] { return desk.find("startImport")->isEnabled(); }, Patience);
}

} // namespace copydesk::test
