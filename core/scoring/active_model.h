#pragma once

#include "core/library/database.h"
#include "core/scoring/model.h"

namespace copydesk {

class Scorer;

/// An aspect model, and its version in a library.
struct LibraryModel {
    qint64 key = 0;
    Model model;
    QString notice; ///< Why the model that was active no longer is, or nothing.
};

/// Enters the model in `folder` among the library's versions, without its file.
LibraryModel loadBaseModel(Database &database, const QString &folder);

/// The library's active aspect model. Unless that is a stored one that loads, the model in `baseFolder`
/// becomes the active one. Throws Error.
LibraryModel loadActiveModel(Database &database, const QString &baseFolder);

/// The same, with the paper's GLM where the library has chosen that preset.
LibraryModel loadScoringModel(Database &database, const QString &baseFolder);

/// Makes the scorer answer as the library's active models do. Returns a notice for the user, or nothing.
QString adoptActiveModels(Scorer &scorer, Database &database, const QString &baseFolder);

/// Keeps a long-lived scorer on a library's active models. It never throws: drafts are still scored when
/// the library cannot be read.
class ActiveModelWatch
{
public:
    /// With no library, there is nothing to watch.
    ActiveModelWatch(QString libraryPath, QString baseFolder);

    /// Returns whether another model of any kind has become active since the last call.
    bool update(Scorer &scorer);
    const QString &notice() const { return m_notice; }

private:
    QString m_libraryPath;
    QString m_baseFolder;
    std::optional<Database> m_database;
    std::vector<qint64> m_activeKeys;
    QString m_notice;
};

} // namespace copydesk
