#pragma once

#include <QString>

class QHeaderView;
class QSplitter;
class QTabBar;

/// Each restores the widget as the user last left it, and keeps their changes under `key`. Call it once
/// the widget has all its parts and its first sizes.
namespace copydesk {

void rememberLayout(QSplitter *splitter, const QString &key);
void rememberLayout(QHeaderView *header, const QString &key);
void rememberLayout(QTabBar *tabs, const QString &key);

} // namespace copydesk
