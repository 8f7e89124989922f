#include "core/digest.h"
#include "core/error.h"
#include "core/library/database.h"

#include <sqlite3.h>

#include <cmath>

namespace copydesk {

Cursor::Cursor(Database &database, std::string_view sql)
    : m_database(database)
{
    if (auto idle = database.m_idle.extract(sql))
        m_statement = idle.mapped().release();
    else if (sqlite3_prepare_v2(database.m_connection.get(), sql.data(), static_cast<int>(sql.size()),
                                &m_statement, nullptr)
             != SQLITE_OK)
        database.fail();
}

Cursor::Cursor(Cursor &&other) noexcept
    : m_database(other.m_database)
    , m_statement(std::exchange(other.m_statement, nullptr))
{
}

Cursor::~Cursor()
{
    if (m_statement == nullptr)
        return;
    sqlite3_reset(m_statement);
    m_database.m_idle.try_emplace(sqlite3_sql(m_statement),
                                  Database::Statement(m_statement, sqlite3_finalize));
}

bool Cursor::next()
{
    if (!m_database.isInTransaction() && sqlite3_stmt_readonly(m_statement) == 0) {
        if (const QString reason = m_database.whyUnwritable(); !reason.isEmpty())
            throw Error(reason);
    }
    const int outcome = sqlite3_step(m_statement);
    if (outcome != SQLITE_ROW && outcome != SQLITE_DONE)
        m_database.fail();
    return outcome == SQLITE_ROW;
}

bool Cursor::isNull(int column) const
{
    return sqlite3_column_type(m_statement, column) == SQLITE_NULL;
}

qint64 Cursor::integer(int column) const
{
    return sqlite3_column_int64(m_statement, column);
}

std::optional<qint64> Cursor::optionalInteger(int column) const
{
    return isNull(column) ? std::nullopt : std::optional(integer(column));
}

double Cursor::real(int column) const
{
    return isNull(column) ? NAN : sqlite3_column_double(m_statement, column);
}

QString Cursor::text(int column) const
{
    return QString::fromUtf8(bytes(column));
}

QByteArrayView Cursor::bytes(int column) const
{
    const auto *data = static_cast<const char *>(sqlite3_column_blob(m_statement, column));
    return {data, sqlite3_column_bytes(m_statement, column)};
}

void Cursor::bind(int position, std::nullopt_t /*none*/)
{
    sqlite3_bind_null(m_statement, position);
}

void Cursor::bind(int position, qint64 number)
{
    sqlite3_bind_int64(m_statement, position, number);
}

void Cursor::bind(int position, double number)
{
    sqlite3_bind_double(m_statement, position, number);
}

// With a null pointer, SQLite would bind NULL in place of an empty value.
void Cursor::bind(int position, std::string_view utf8)
{
    if (sqlite3_bind_text64(m_statement, position, utf8.empty() ? "" : utf8.data(), utf8.size(),
                            SQLITE_TRANSIENT, SQLITE_UTF8)
        != SQLITE_OK)
        m_database.fail();
}

void Cursor::bind(int position, Blob blob)
{
    if (sqlite3_bind_blob64(m_statement, position, blob.bytes.isEmpty() ? "" : blob.bytes.data(),
                            blob.bytes.size(), SQLITE_TRANSIENT)
        != SQLITE_OK)
        m_database.fail();
}

void Cursor::bind(int position, const QString &text)
{
    bind(position, viewOf(text.toUtf8()));
}

} // namespace copydesk
