#include "core/formats/parquet.h"

#include "core/error.h"
#include "core/files.h"

#include <arrow/array.h>
#include <arrow/compute/cast.h>
#include <arrow/record_batch.h>
#include <parquet/arrow/reader.h>
#include <parquet/file_reader.h>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// A column of a batch, as text. It has no values if its type is one that cannot be text.
struct TextColumn {
    std::shared_ptr<arrow::LargeStringArray> values;
    std::shared_ptr<arrow::LargeListArray> lists; ///< If the values are the items of these.
    std::string joined;

    static std::shared_ptr<arrow::Array> castOf(const arrow::Array &array,
                                                const std::shared_ptr<arrow::DataType> &type)
    {
        // A zone only says how to show a moment, and finding it would need the system's tables.
        if (array.type_id() == arrow::Type::TIMESTAMP) {
            const auto bare = array.View(
                arrow::timestamp(dynamic_cast<const arrow::TimestampType &>(*array.type()).unit()));
            return bare.ok() ? arrow::compute::Cast(**bare, type).ValueOr(nullptr) : nullptr;
        }
        return arrow::compute::Cast(array, type).ValueOr(nullptr);
    }

    static TextColumn of(const arrow::Array &array)
    {
        TextColumn column;
        if (arrow::is_list(array.type_id()))
            column.lists = std::static_pointer_cast<arrow::LargeListArray>(
                castOf(array, arrow::large_list(array.type()->field(0))));
        column.values = std::static_pointer_cast<arrow::LargeStringArray>(
            castOf(column.lists ? *column.lists->values() : array, arrow::large_utf8()));
        return column;
    }

    std::string_view cellAt(std::int64_t row)
    {
        if (!values || (lists ? lists->IsNull(row) : values->IsNull(row)))
            return {};
        if (!lists)
            return values->GetView(row);
        joined.clear();
        for (std::int64_t item = lists->value_offset(row); item < lists->value_offset(row + 1); ++item)
            joined.append(joined.empty() ? "" : "\n")
                .append(values->IsNull(item) ? "nan" : values->GetView(item));
        return joined;
    }
};

class ParquetRecords : public Records
{
public:
    explicit ParquetRecords(const QString &path)
    {
        constexpr std::int64_t BatchRows = 2048;
        about.name = openForReading(path)->fileName();
        parquet::ReaderProperties reading;
        reading.enable_buffered_stream(); // Or a row group, which may be the whole file, is held at once.
        parquet::ArrowReaderProperties converting;
        converting.set_batch_size(BatchRows);
        converting.set_pre_buffer(false);
        parquet::arrow::FileReaderBuilder builder;
        check(builder.OpenFile(QFile::encodeName(path).toStdString(), /*memory_map=*/false, reading));
        check(builder.properties(converting)->Build(&m_file));
        auto batches = m_file->GetRecordBatchReader();
        check(batches.status());
        m_batches = batches.MoveValueUnsafe();
        for (const std::string &name : m_batches->schema()->field_names())
            about.names += QString::fromStdString(name);
    }

    bool next(Record &record) override
    {
        while (m_row == m_rows) {
            std::shared_ptr<arrow::RecordBatch> batch;
            check(m_batches->ReadNext(&batch));
            if (!batch)
                return false;
            check(batch->ValidateFull());
            m_columns.clear();
            for (const auto &array : batch->columns())
                m_columns.push_back(TextColumn::of(*array));
            m_row = 0;
            m_rows = batch->num_rows();
        }
        record.cells.clear();
        for (TextColumn &column : m_columns)
            record.cells.push_back(column.cellAt(m_row));
        ++m_row;
        record.position = ++m_position;
        return true;
    }

    double shareRead() const override
    {
        return static_cast<double>(m_position)
               / static_cast<double>(m_file->parquet_reader()->metadata()->num_rows() + 1);
    }

private:
    void check(const arrow::Status &status) const
    {
        if (!status.ok())
            throw Error(u"%1 is cut short or damaged, or is not a Parquet file: %2"_s.arg(
                about.name, QString::fromStdString(status.message())));
    }

    std::unique_ptr<parquet::arrow::FileReader> m_file;
    std::unique_ptr<arrow::RecordBatchReader> m_batches;
    std::vector<TextColumn> m_columns;
    std::int64_t m_row = 0;
    std::int64_t m_rows = 0;
    qint64 m_position = 0;
};

} // namespace

std::unique_ptr<Records> openParquet(const QString &path, const Columns & /*columns*/)
{
    return std::make_unique<ParquetRecords>(path);
}

} // namespace copydesk
