#pragma once

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariantList>

namespace copydesk {

/// A connection to a library file, which it creates or brings up to date. It belongs to the thread that
/// opened it. Every method throws Error.
class Database
{
public:
    explicit Database(const QString &path);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    const QString &path() const { return m_path; }

    /// Values are bound to the statement's question marks, and so stay data.
    QSqlQuery run(const QString &sql, const QVariantList &values = {});

    /// The first column of the first row, or an invalid variant.
    QVariant valueOf(const QString &sql, const QVariantList &values = {});

    /// Does the work whole and durably, or not at all.
    template <typename Work>
    void transact(Work work)
    {
        run(QStringLiteral("BEGIN IMMEDIATE"));
        try {
            work();
            run(QStringLiteral("COMMIT"));
        } catch (...) {
            m_connection.rollback();
            throw;
        }
    }

private:
    void open();
    void close();

    QString m_path;
    QSqlDatabase m_connection;
};

/// In the user's data folder.
QString defaultLibraryPath();

/// Whether a file is meant as a library rather than as a document.
bool isLibraryPath(const QString &path);

} // namespace copydesk
