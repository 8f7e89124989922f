#include "core/formats/json_records.h"

#include "core/error.h"
#include "core/formats/grid.h"
#include "core/formats/table.h"
#include "core/formats/text_file.h"

#include <QFileInfo>
#include <simdjson.h>

#include <deque>
#include <map>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

namespace dom = simdjson::dom;

QString reasonOf(simdjson::error_code failure)
{
    return failure == simdjson::DEPTH_ERROR
               ? u"it nests over 1,024 deep"_s
               : QString::fromUtf8(simdjson::error_message(failure)).section(u'.', 0, 0);
}

/// Turns objects into records, and learns their names as it goes.
class JsonRecords : public Records
{
protected:
    void fill(Record &record, dom::element element)
    {
        record.problem.clear();
        record.cells.assign(about.names.size(), {});
        m_made.clear();
        dom::object object;
        if (element.get(object) != simdjson::SUCCESS) {
            record.problem = u"each record must be one JSON object."_s;
            return;
        }
        for (const auto &[name, value] : object) {
            dom::object inner;
            if (name.size() > LongestName || value.get(inner) != simdjson::SUCCESS) {
                put(record, name, value);
                continue;
            }
            for (const auto &[innerName, innerValue] : inner)
                put(record, std::string(name).append(".").append(innerName), innerValue);
        }
    }

    static constexpr int RecordsToLearnFrom = 200;

private:
    // Objects that are keyed by ids or texts would have no end of names.
    static constexpr std::size_t MostNames = 2000;
    static constexpr std::size_t LongestName = 500;

    void put(Record &record, std::string_view name, dom::element value)
    {
        auto known = m_positions.find(name);
        if (known == m_positions.end()) {
            if (m_positions.size() == MostNames || name.size() > LongestName)
                return;
            known = m_positions.emplace(name, m_positions.size()).first;
            about.names += textOf(name);
            record.cells.emplace_back();
        }
        dom::array items;
        if (value.get(items) != simdjson::SUCCESS) {
            record.cells[known->second] = scalarOf(value);
            return;
        }
        std::string lines;
        for (const dom::element item : items) {
            dom::element label = item; // Authors and sections are often lists of {"name": …}.
            std::ignore = item["name"].get(label);
            lines.append(scalarOf(label)).append("\n");
        }
        record.cells[known->second] = m_made.emplace_back(lines, 0, lines.size() - 1);
    }

    std::string_view scalarOf(dom::element value)
    {
        if (std::string_view text; value.get(text) == simdjson::SUCCESS)
            return text;
        if (double real = 0;
            value.type() == dom::element_type::DOUBLE && value.get(real) == simdjson::SUCCESS)
            return m_made.emplace_back(QByteArray::number(real, 'g', 15).toStdString());
        if (value.is_number() || value.is_bool())
            return m_made.emplace_back(simdjson::to_string(value));
        return {};
    }

    std::map<std::string, std::size_t, std::less<>> m_positions;
    std::deque<std::string> m_made; ///< The text of the cells that were not strings.
};

class JsonLinesRecords : public JsonRecords
{
public:
    explicit JsonLinesRecords(const QString &path)
        : m_file(std::make_unique<TextFile>(path))
    {
        about.name = m_file->name();
        about.unit = u"line"_s;
        Record record;
        QString problem = u"it is empty."_s;
        while (m_lines < RecordsToLearnFrom && readRecord(record))
            problem = record.problem;
        if (about.names.isEmpty() && !problem.isEmpty())
            throw Error(u"%1 has no records: %2"_s.arg(about.name, problem));
        m_file = std::make_unique<TextFile>(path);
        m_lines = 0;
    }

    bool next(Record &record) override { return readRecord(record); }
    double shareRead() const override { return m_file->shareRead(); }

private:
    bool readRecord(Record &record)
    {
        while (const auto line = m_file->readLine()) {
            record.position = ++m_lines;
            if (isBlank(*line))
                continue;
            dom::element element;
            if (const auto failure = m_parser.parse(line->data(), line->size()).get(element);
                failure != simdjson::SUCCESS) {
                record.cells.clear();
                record.problem =
                    u"this is not JSON (%1). Each line must hold one whole object."_s.arg(reasonOf(failure));
            } else {
                fill(record, element);
            }
            return true;
        }
        return false;
    }

    std::unique_ptr<TextFile> m_file;
    dom::parser m_parser;
    qint64 m_lines = 0;
};

class JsonDocumentRecords : public JsonRecords
{
public:
    JsonDocumentRecords(const QString &path, const Columns &columns)
    {
        constexpr std::size_t MostBytes = 500'000'000;
        TextFile file(path);
        about.name = file.name();
        about.unit = u"record"_s;
        const bool isTooLarge = std::cmp_greater(QFileInfo(path).size(), MostBytes);
        const std::string_view text = isTooLarge ? "" : file.peek(MostBytes + 1);
        if (isTooLarge || text.size() > MostBytes)
            throw Error(
                u"%1 is over 500 MB, which is the most for JSON. Export it as JSON Lines or CSV, which have no limit."_s
                    .arg(about.name));
        dom::element root;
        if (const auto failure = m_parser.parse(text.data(), text.size()).get(root);
            failure != simdjson::SUCCESS)
            throw Error(u"%1 is not whole JSON: %2."_s.arg(about.name, reasonOf(failure)));
        findRecords(root, columns);
        Record record;
        for (const dom::element element :
             std::span(m_records).first(std::min<std::size_t>(RecordsToLearnFrom, m_records.size())))
            fill(record, element);
    }

    bool next(Record &record) override
    {
        if (m_next == m_records.size())
            return false;
        fill(record, m_records[m_next]);
        record.position = static_cast<qint64>(++m_next);
        return true;
    }

    double shareRead() const override
    {
        return static_cast<double>(m_next) / static_cast<double>(m_records.size() + 1);
    }

private:
    /// Exports wrap their list in an object or three. The one whose records have the most wanted names is
    /// taken.
    void findRecords(dom::element root, const Columns &columns)
    {
        constexpr std::size_t MostPlaces = 200;
        const auto knownIn = [&](dom::element element) {
            QStringList names;
            if (dom::object object; element.get(object) == simdjson::SUCCESS) {
                for (const auto &field : object)
                    names += textOf(field.key);
            }
            return findHeaderRow({names}, columns).known;
        };
        m_records = {root};
        qsizetype best = root.is_array() ? -1 : knownIn(root);
        std::vector places{root};
        for (std::size_t index = 0; index < std::min(places.size(), MostPlaces); ++index) {
            const dom::element place = places[index];
            if (dom::object object; place.get(object) == simdjson::SUCCESS) {
                for (const auto &field : object)
                    places.push_back(field.value);
            } else if (dom::element first; place.at(0).get(first) == simdjson::SUCCESS) {
                places.push_back(first);
                if (const qsizetype known = knownIn(first); known > best) {
                    best = known;
                    m_records.clear();
                    for (const dom::element item : dom::array(place))
                        m_records.push_back(item);
                }
            }
        }
        if (best < 0)
            throw Error(u"%1 is empty."_s.arg(about.name));
    }

    dom::parser m_parser;
    std::vector<dom::element> m_records;
    std::size_t m_next = 0;
};

bool holdsJsonLines(const QString &path)
{
    constexpr std::size_t Reach = 1 << 20;
    TextFile file(path);
    const std::string_view top = file.peek(Reach);
    const std::string_view first = top.substr(0, top.find('\n'));
    dom::parser parser;
    return first.starts_with('{') && !isBlank(top.substr(first.size()))
           && parser.parse(first.data(), first.size()).error() == simdjson::SUCCESS;
}

} // namespace

std::unique_ptr<Records> openJsonLines(const QString &path, const Columns &columns)
{
    if (TextFile(path).peek(1) == "[")
        return std::make_unique<JsonDocumentRecords>(path, columns);
    return std::make_unique<JsonLinesRecords>(path);
}

std::unique_ptr<Records> openJson(const QString &path, const Columns &columns)
{
    return holdsJsonLines(path) ? openJsonLines(path, columns)
                                : std::make_unique<JsonDocumentRecords>(path, columns);
}

} // namespace copydesk
