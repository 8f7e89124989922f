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

    /// Files from other desks, or tables of ratings.
    void openFiles(const QStringList &paths) override;

Q_SIGNALS:
    // For the user to read.
    void reported(const QString &message);
    void failed(const QString &reason);

protected:
    using Write = std::function<void(Database &)>;

    template <typename Read, typename Show>
    void read(Read work, Show show)
    {
        workspace().reader().run(
            this, [work](Library &library) { return work(library.database); }, std::move(show),
            [this](const QString &reason) { Q_EMIT failed(reason); });
    }

    /// Then it refreshes.
    void write(const Write &work);
    /// `name` completes "Undo …".
    void writeUndoably(const QString &name, const Write &work, const Write &takeBack);

    /// Writes the file as its name says, by `export ratings` with these options.
    const Job *exportRatings(const QString &path, const QStringList &options);
    void chooseFilesToMerge(const QString &title, const QString &filters);

private:
    void offerToMerge(const QStringList &paths);
};

} // namespace copydesk
