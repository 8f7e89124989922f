#pragma once

class QMenu;
class QWidget;

namespace copydesk {

class PageStack;

/// Bears the name of the page in view, and lists its commands.
QMenu *pageMenu(PageStack &pages, QWidget *parent);

} // namespace copydesk
