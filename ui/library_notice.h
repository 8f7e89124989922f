#pragma once

#include "ui/widgets/parts.h"

namespace copydesk {

class Workspace;

/// Says why nothing can be saved in the library, for as long as that holds, and offers a way out. At the
/// start it also says if the library that was open last is gone.
class LibraryNotice : public Notice
{
    Q_OBJECT

public:
    explicit LibraryNotice(Workspace &workspace, QWidget *parent = nullptr);

private:
    void showProblem(const QString &problem, bool isReadable);
    void saveCopy();

    Workspace &m_workspace;
    std::function<void()> m_wayOut;
};

} // namespace copydesk
