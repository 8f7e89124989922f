#include "core/report/table_writer.h"

#include "core/error.h"
#include "core/files.h"
#include "core/json.h"

#include <QRegularExpression>
#include <QTemporaryFile>
#include <xlsxwriter.h>

#include <cerrno>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

bool startsFormula(QStringView text)
{
    // Past apostrophes too, or taking the guard off could take one of the text's own.
    while (text.startsWith(u'\''))
        text = text.sliced(1);
    const QStringView visible = text.trimmed();
    return !visible.isEmpty() && QStringView(u"=+-@").contains(visible.front());
}

/// libxlsxwriter writes control characters as _xHHHH_, but neither these nor text that looks so.
QByteArray cellBytes(QString text)
{
    static const QRegularExpression lookalike(u"_(?=x[[:xdigit:]]{4})"_s);
    return text.replace(lookalike, u"_x005F_"_s)
        .replace(QChar::Null, u"_x0000_"_s)
        .replace(QChar(0xFFFE), u"_xFFFE_"_s)
        .replace(QChar(0xFFFF), u"_xFFFF_"_s)
        .toUtf8();
}

QString checkedTablePath(const QString &path)
{
    const auto hasSuffix = [&](QStringView suffix) { return path.endsWith(suffix, Qt::CaseInsensitive); };
    if (!hasSuffix(u".csv") && !hasSuffix(u".xlsx") && !hasSuffix(u".jsonl"))
        throw Error(u"The name %1 must end in .csv, .xlsx or .jsonl."_s.arg(path));
    return path;
}

Error scratchFailure()
{
    return Error(
        u"Cannot make a workbook: the folder for temporary files is full or missing. Free some space, or save as CSV."_s);
}

/// As many digits as any figure here can claim, but enough for a small p-value.
double shortened(double number)
{
    return std::abs(number) < 0.01 ? QString::number(number, 'g', 4).toDouble() : rounded(number);
}

} // namespace

class TableWriter::Workbook
{
public:
    explicit Workbook(const QStringList &header)
    {
        lxw_workbook_options options{.constant_memory = LXW_TRUE};
        if (m_scratch.open())
            m_book.reset(workbook_new_opt(QFile::encodeName(m_scratch.fileName()).constData(), &options));
        m_sheet = m_book ? workbook_add_worksheet(m_book.get(), nullptr) : nullptr;
        if (m_sheet == nullptr)
            throw scratchFailure();
        lxw_format *bold = workbook_add_format(m_book.get());
        format_set_bold(bold);
        worksheet_freeze_panes(m_sheet, 1, 0);
        for (lxw_col_t column = 0; const QString &name : header) {
            const bool isProse = name == u"title" || name == u"reason";
            worksheet_set_column(m_sheet, column, column,
                                 isProse ? 60 : std::max(10.0, static_cast<double>(name.size()) + 2),
                                 nullptr);
            worksheet_write_string(m_sheet, 0, column++, cellBytes(name).constData(), bold);
        }
    }

    void add(const Cells &row)
    {
        errno = 0;
        ++m_row;
        for (lxw_col_t column = 0; const Cell &cell : row) {
            if (cell.isNumber())
                check(worksheet_write_number(m_sheet, m_row, column, shortened(cell.number), nullptr));
            else if (!cell.text.isEmpty())
                check(worksheet_write_string(m_sheet, m_row, column, cellBytes(cell.text).constData(),
                                             nullptr));
            ++column;
        }
    }

    QByteArray finish()
    {
        errno = 0;
        check(workbook_close(m_book.release()));
        return readFile(m_scratch.fileName());
    }

private:
    static void check(lxw_error outcome)
    {
        // The library overlooks a failed write to its temporary files, and would pack a sheet that is cut
        // short.
        const bool lackedRoom = errno == ENOSPC || errno == EDQUOT || errno == EFBIG;
        if (lackedRoom || (outcome >= LXW_ERROR_CREATING_XLSX_FILE && outcome <= LXW_ERROR_ZIP_CLOSE))
            throw scratchFailure();
        if (outcome != LXW_NO_ERROR)
            throw Error(u"This does not fit a workbook: %1 Save it as CSV instead."_s.arg(
                QString::fromUtf8(lxw_strerror(outcome))));
    }

    QTemporaryFile m_scratch;
    std::unique_ptr<lxw_workbook, lxw_error (*)(lxw_workbook *)> m_book{nullptr, workbook_close};
    lxw_worksheet *m_sheet = nullptr;
    lxw_row_t m_row = 0;
};

TableWriter::TableWriter(const QString &path, const QStringList &header)
    : m_file(checkedTablePath(path))
    , m_header(header)
    , m_isJson(path.endsWith(u".jsonl", Qt::CaseInsensitive))
{
    if (path.endsWith(u".xlsx", Qt::CaseInsensitive))
        m_workbook = std::make_unique<Workbook>(header);
    else if (!m_isJson) // Without the byte-order mark, Excel does not read UTF-8.
        m_file.write((QChar(QChar::ByteOrderMark) + csvLine(Cells(header.begin(), header.end()))).toUtf8());
}

TableWriter::~TableWriter() = default;

void TableWriter::add(const Cells &row)
{
    if (m_workbook) {
        m_workbook->add(row);
    } else if (m_isJson) {
        QJsonObject json;
        for (qsizetype column = 0; const Cell &cell : row) {
            const QJsonValue text = cell.text.isEmpty() ? QJsonValue() : cell.text;
            json[m_header.value(column++)] = cell.isNumber() ? shortened(cell.number) : text;
        }
        m_file.write(jsonLine(json));
    } else {
        m_file.write(csvLine(row).toUtf8());
    }
}

void TableWriter::finish()
{
    if (m_workbook)
        m_file.write(m_workbook->finish());
    m_file.commit();
}

QString csvText(QString text)
{
    if (startsFormula(text))
        text.prepend(u'\'');
    return u'"' + text.replace(u'"', u"\"\""_s) + u'"';
}

QString csvLine(const Cells &row)
{
    QStringList cells;
    for (const Cell &cell : row) {
        const bool isBareWord = std::ranges::all_of(
            cell.text, [](QChar character) { return character.isLetterOrNumber() || character == u'_'; });
        if (cell.isNumber())
            cells += QString::number(shortened(cell.number), 'g', 15);
        else
            cells += isBareWord ? cell.text : csvText(cell.text);
    }
    return cells.join(u',') + u'\n';
}

QString unguarded(const QString &text)
{
    return text.startsWith(u'\'') && startsFormula(QStringView(text).sliced(1)) ? text.sliced(1) : text;
}

} // namespace copydesk
