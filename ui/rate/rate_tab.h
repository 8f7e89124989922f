#pragma once

#include "ui/page.h"
#include "ui/workspace.h"

namespace copydesk {

/// A part of the Rate page. Like a page, it reads the library only while it is in view.
class RateTab : public Page
{
    Q_OBJECT

public:
    using Page::Page;

Q_SIGNALS:
    /// A result or a failure, for the user to read.
    void reported(const QString &message);

protected:
    template <typename Read, typename Show>
    void read(Read work, Show show)
    {
        workspace().reader().run(
            this, [work](Library &library) { return work(library.database); }, show,
            [this](const QString &reason) { Q_EMIT reported(reason); });
    }

    /// Then it refreshes.
    void write(const std::function<void(Database &)> &work);

    /// Writes the file as its name says, by `export ratings` with these options.
    void exportRatings(const QString &path, const QStringList &options);
    void chooseFilesToMerge(const QString &title, const QString &filters);

private:
    void offerToMerge(const QStringList &paths);
};

} // namespace copydesk
