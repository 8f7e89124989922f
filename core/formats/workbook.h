#pragma once

#include "core/formats/zip_file.h"

#include <QXmlStreamReader>

#include <vector>

namespace copydesk {

/// What the sheets of an XLSX file share. Every method throws Error.
class Workbook
{
public:
    struct Sheet {
        QString name;
        QString member;
    };

    explicit Workbook(const QString &path);

    const std::vector<Sheet> &visibleSheets() const { return m_sheets; }
    bool countsDaysFrom1904() const { return m_countsFrom1904; }

private:
    friend class SheetReader;
    enum class Shown : std::uint8_t { AsNumber, AsDate, AsDuration };

    void readSheetList();
    void readSharedStrings();
    void readStyles();
    std::string numberText(const QString &stored, std::size_t style) const;
    void check(const QXmlStreamReader &xml) const;

    QString m_path;
    ZipFile m_zip;
    std::vector<Sheet> m_sheets;
    std::vector<std::string> m_strings;
    std::vector<Shown> m_styles;
    bool m_countsFrom1904 = false;
};

/// A sheet's rows as text. Dates are in ISO 8601, and times are h:mm:ss.
class SheetReader
{
public:
    SheetReader(const Workbook &workbook, const Workbook::Sheet &sheet);

    /// Moves to the next row that the file holds, which empty ones need not be.
    bool next();
    qint64 rowNumber() const { return m_row; }
    const std::vector<std::string> &cells() const { return m_cells; }
    double shareRead() const;

private:
    /// Returns the length of its text.
    std::size_t readCell();

    const Workbook &m_workbook;
    std::unique_ptr<QIODevice> m_member;
    qint64 m_size;
    QXmlStreamReader m_xml;
    qint64 m_row = 0;
    std::vector<std::string> m_cells;
};

} // namespace copydesk
