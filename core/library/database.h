#pragma once

#include <QElapsedTimer>
#include <QStringList>

#include <bit>
#include <cstring>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace copydesk {

class Database;

/// Bytes to bind as a BLOB. A bare std::string_view is bound as UTF-8 text.
struct Blob {
    QByteArrayView bytes;

    template <typename Range>
    static Blob of(const Range &numbers)
    {
        const auto raw = std::as_bytes(std::span(numbers));
        return {QByteArrayView(raw.data(), static_cast<qsizetype>(raw.size()))};
    }
};

/// The rows of a query, one at a time. It holds a read transaction open for as long as it lives.
class Cursor
{
public:
    Cursor(Cursor &&other) noexcept;
    Cursor(const Cursor &) = delete;
    Cursor &operator=(const Cursor &) = delete;
    Cursor &operator=(Cursor &&) = delete;
    ~Cursor();

    /// Moves to the next row, if there is one.
    bool next();

    bool isNull(int column) const;
    qint64 integer(int column) const;
    std::optional<qint64> optionalInteger(int column) const;
    /// NaN for NULL.
    double real(int column) const;
    QString text(int column) const;
    /// Valid until next().
    QByteArrayView bytes(int column) const;

    /// The inverse of Blob::of.
    template <typename Number>
    std::vector<Number> numbers(int column) const
    {
        const QByteArrayView raw = bytes(column);
        std::vector<Number> values(raw.size() / sizeof(Number));
        std::ranges::copy(std::as_bytes(std::span(raw.data(), values.size() * sizeof(Number))),
                          std::as_writable_bytes(std::span(values)).begin());
        return values;
    }

private:
    friend class Database;
    Cursor(Database &database, std::string_view sql);

    void bind(int position, std::nullopt_t none);
    void bind(int position, qint64 number);
    void bind(int position, int number) { bind(position, qint64{number}); }
    void bind(int position, double number);
    void bind(int position, std::string_view utf8);
    void bind(int position, const QString &text);
    void bind(int position, Blob blob);
    template <typename Value>
    void bind(int position, const std::optional<Value> &value)
    {
        value ? bind(position, *value) : bind(position, std::nullopt);
    }

    Database &m_database;
    sqlite3_stmt *m_statement = nullptr;
};

/// A connection to a library file, which it creates or brings up to date. It is for one thread at a
/// time. Every method throws Error. Values are bound to a statement's question marks, and so stay data.
/// A library that is write-protected, or whose disk is full, opens for reading, and each write is refused.
class Database
{
public:
    explicit Database(const QString &path);
    Q_DISABLE_COPY_MOVE(Database)
    ~Database();

    const QString &path() const { return m_path; }

    bool isReadOnly() const { return !m_whyReadOnly.isEmpty(); }
    /// For the user: it is read-only, or has been moved or deleted. Empty if a write may be tried.
    QString whyUnwritable();
    /// Lets a long-lived read-only connection see what has changed, and write if it now can. Not while a
    /// cursor lives.
    void catchUp();

    template <typename... Values>
    [[nodiscard]] Cursor query(std::string_view sql, const Values &...values)
    {
        Cursor cursor(*this, sql);
        if constexpr (sizeof...(values) > 0) {
            int position = 0;
            (cursor.bind(++position, values), ...);
        }
        return cursor;
    }

    /// Returns how many rows it changed.
    template <typename... Values>
    qint64 run(std::string_view sql, const Values &...values)
    {
        query(sql, values...).next();
        return changedRows();
    }

    /// Returns the new row's key.
    template <typename... Values>
    qint64 insert(std::string_view sql, const Values &...values)
    {
        run(sql, values...);
        return lastKey();
    }

    /// Inserts `count` rows `into` a "table (columns)", many to a statement. `rowAt` gives each as a tuple.
    /// Call it within a transaction.
    template <typename RowAt>
    void insertAll(std::string_view into, std::size_t count, RowAt rowAt)
    {
        constexpr std::size_t MostRows = 32;
        for (std::size_t done = 0; done < count;) {
            const std::size_t rows = std::bit_floor(std::min(count - done, MostRows));
            Cursor cursor(*this, insertionOf(into, rows, std::tuple_size_v<decltype(rowAt(done))>));
            int position = 0;
            for (const std::size_t end = done + rows; done < end; ++done)
                std::apply([&](const auto &...values) { (cursor.bind(++position, values), ...); },
                           rowAt(done));
            cursor.next();
        }
    }

    /// The first column of the first row, or 0.
    template <typename... Values>
    qint64 integer(std::string_view sql, const Values &...values)
    {
        Cursor row = query(sql, values...);
        return row.next() ? row.integer(0) : 0;
    }

    /// What `fromRow` makes of each row.
    template <typename FromRow, typename... Values>
    auto collect(FromRow fromRow, std::string_view sql, const Values &...values)
    {
        std::vector<std::invoke_result_t<FromRow, const Cursor &>> items;
        for (Cursor rows = query(sql, values...); rows.next();)
            items.push_back(fromRow(rows));
        return items;
    }

    /// The first column of each row.
    template <typename... Values>
    std::vector<qint64> keys(std::string_view sql, const Values &...values)
    {
        return collect([](const Cursor &row) { return row.integer(0); }, sql, values...);
    }

    template <typename... Values>
    QList<QString> strings(std::string_view sql, const Values &...values)
    {
        const auto all = collect([](const Cursor &row) { return row.text(0); }, sql, values...);
        return {all.begin(), all.end()};
    }

    void runScript(const QByteArray &statements);

    /// Does the work whole and durably, or not at all. Within another transaction, it is part of that one.
    template <typename Work>
    void transact(Work work)
    {
        if (isInTransaction()) {
            work();
            return;
        }
        run("BEGIN IMMEDIATE");
        try {
            work();
            run("COMMIT");
        } catch (...) {
            rollBack();
            throw;
        }
    }

    /// Repeats a short step until it returns false. Steps share a transaction, for a few seconds at most, or
    /// a quarter of a second if another program is waiting to write.
    void transactInTurns(const std::function<bool()> &step);

    /// Does the work to see what it would do, and takes it back.
    template <typename Work>
    void rehearse(Work work)
    {
        transact([&] {
            run("SAVEPOINT rehearsal");
            work();
            run("ROLLBACK TO rehearsal");
        });
    }

    QString setting(const QString &name);
    void setSetting(const QString &name, const QString &value);

    /// Differs from its last value if anyone has written since, through this connection or another.
    qint64 changeMark();

    /// Writes a whole, compact copy, while others go on working. Replaces the file whole or not at all.
    void backUpTo(const QString &path);

private:
    friend class Cursor;
    using Connection = std::unique_ptr<sqlite3, int (*)(sqlite3 *)>;
    using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt *)>;

    static std::string insertionOf(std::string_view into, std::size_t rows, std::size_t columns);
    static Connection connectionTo(const QByteArray &uri);
    void connect(const QByteArray &uri);
    void open();
    void openForWriting();
    void openReadOnly(const QString &reason);
    bool hasMoved();
    [[noreturn]] void fail() const;
    bool isInTransaction() const;
    void rollBack() noexcept;
    qint64 changedRows() const;
    qint64 lastKey() const;

    QString m_path;
    QString m_whyReadOnly;
    qint64 m_fileMark = 0;            ///< As it was when a read-only connection opened.
    QElapsedTimer m_sinceSeenInPlace; ///< Invalid once the file is known to have moved.
    Connection m_connection;
    /// Prepared statements that no cursor is using, by the SQL that each of them holds.
    std::unordered_map<std::string_view, Statement> m_idle;
};

/// In the user's data folder.
QString defaultLibraryPath();

/// Whether a file is meant as a library rather than as a document.
bool isLibraryPath(const QString &path);

} // namespace copydesk
