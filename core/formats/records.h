#pragma once

#include <QStringList>

#include <span>
#include <string_view>
#include <vector>

namespace copydesk {

/// A file of any format as a sequence of records under one list of names.
class Records
{
public:
    struct Record {
        /// UTF-8, valid until the next record. One that the record lacks is a default string_view.
        /// A list has a line for each item, and a moment is in ISO 8601.
        std::vector<std::string_view> cells;
        qint64 position = 0; ///< As the user would count rows, lines or items.
        QString problem;     ///< Why it cannot be used, if it cannot.
        bool followsBlank = false;
    };

    /// What is known of the file. Names and notices may grow as it is read.
    struct About {
        QString name;
        QString unit = QStringLiteral("row");
        QStringList names;
        bool isGrid = false; ///< Whether the names are one header row's, and the cells as people typed them.
        bool isPlainText = false;        ///< Whether any markup has been taken out already.
        char delimiter = 0;              ///< Of a text file that has one.
        bool countsDaysFrom1904 = false; ///< As old Mac workbooks do, where a date is a bare number.
        QStringList preamble;            ///< The rows above the header.
        QStringList notices;
    };

    Records() = default;
    virtual ~Records() = default;
    Q_DISABLE_COPY_MOVE(Records)

    /// Throws Error if the rest of the file is unreadable.
    virtual bool next(Record &record) = 0;
    /// From 0 to 1.
    virtual double shareRead() const = 0;

    About about;
};

} // namespace copydesk
