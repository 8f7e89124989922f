#pragma once

class QMainWindow;
class QMenu;

namespace copydesk {

class PageStack;

/// The pages, the size of text, full screen, and light or dark.
QMenu *viewMenu(const PageStack &pages, QMainWindow *window);

void applyChosenAppearance();

} // namespace copydesk
