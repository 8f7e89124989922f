#include "core/formats/workbook.h"

#include "core/error.h"
#include "core/formats/text_file.h"

#include <QDateTime>
#include <QHash>
#include <QRegularExpression>

#include <cmath>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// Moves to the next element of that name, at any depth.
bool seekElement(QXmlStreamReader &xml, QStringView name)
{
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == name)
            return true;
    }
    return false;
}

/// Excel writes a character that XML cannot hold as _xHHHH_.
std::string withoutEscapes(const QString &text)
{
    static const QRegularExpression escape(u"_x([[:xdigit:]]{4})_"_s);
    if (!text.contains(u"_x"))
        return text.toStdString();
    QString plain;
    qsizetype done = 0;
    for (const auto &match : escape.globalMatch(text)) {
        plain.append(QStringView(text).sliced(done, match.capturedStart() - done))
            .append(QChar(match.capturedView(1).toUShort(nullptr, 16)));
        done = match.capturedEnd();
    }
    return plain.append(QStringView(text).sliced(done)).toStdString();
}

/// Of the <si> or <c> that the reader is in: its value, or its runs of text less their phonetic guides.
QString cellTextIn(QXmlStreamReader &xml)
{
    QString text;
    for (int depth = 1; depth > 0 && !xml.hasError();) {
        if (!xml.readNextStartElement())
            --depth;
        else if (xml.name() == u"t" || xml.name() == u"v")
            text += xml.readElementText();
        else if (xml.name() == u"r" || xml.name() == u"is")
            ++depth;
        else
            xml.skipCurrentElement();
    }
    return text;
}

std::size_t columnOf(QStringView reference)
{
    constexpr std::size_t MostColumns = 16'384;
    std::size_t number = 0;
    for (const QChar letter : reference.left(3)) {
        if (letter.isUpper())
            number = 26 * number + (letter.unicode() - u'A' + 1);
    }
    return std::clamp<std::size_t>(number, 1, MostColumns) - 1;
}

} // namespace

Workbook::Workbook(const QString &path)
    : m_path(path)
    , m_zip(path)
{
    readSheetList();
    if (m_zip.has(u"xl/sharedStrings.xml"_s))
        readSharedStrings();
    if (m_zip.has(u"xl/styles.xml"_s))
        readStyles();
}

void Workbook::readSheetList()
{
    QHash<QString, QString> members;
    for (QXmlStreamReader xml(m_zip.read(u"xl/_rels/workbook.xml.rels"_s));
         seekElement(xml, u"Relationship");) {
        const QString target = xml.attributes().value("Target"_L1).toString();
        members[xml.attributes().value("Id"_L1).toString()] =
            target.startsWith(u'/') ? target.sliced(1) : u"xl/"_s + target;
    }
    QXmlStreamReader xml(m_zip.read(u"xl/workbook.xml"_s));
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        QHash<QString, QString> attributes;
        for (const QXmlStreamAttribute &attribute : xml.attributes())
            attributes[attribute.name().toString()] = attribute.value().toString();
        if (xml.name() == u"workbookPr")
            m_countsFrom1904 =
                m_countsFrom1904 || QStringList{u"1"_s, u"true"_s}.contains(attributes[u"date1904"_s]);
        else if (xml.name() == u"sheet" && attributes.value(u"state"_s, u"visible"_s) == u"visible")
            m_sheets.push_back({attributes[u"name"_s], members.value(attributes[u"id"_s])});
    }
    check(xml);
}

void Workbook::readSharedStrings()
{
    const auto member = m_zip.open(u"xl/sharedStrings.xml"_s);
    QXmlStreamReader xml(member.get());
    while (seekElement(xml, u"si"))
        m_strings.push_back(withoutEscapes(cellTextIn(xml)));
    check(xml);
}

void Workbook::readStyles()
{
    const auto shownBy = [](QString code) {
        static const QRegularExpression literal(uR"re("[^"]*"|\\.|\[(?![hms]+\])[^\]]*\])re"_s);
        constexpr int LongestCode = 255; // As in Excel.
        code = code.left(LongestCode).toLower().remove(literal);
        if (code.contains(u'y') || code.contains(u'd'))
            return Shown::AsDate;
        return code.contains(u'h') || code.contains(u's') ? Shown::AsDuration : Shown::AsNumber;
    };
    QHash<int, Shown> formats;
    for (const int builtIn : {14, 15, 16, 17, 22})
        formats[builtIn] = Shown::AsDate;
    for (const int builtIn : {18, 19, 20, 21, 45, 46, 47})
        formats[builtIn] = Shown::AsDuration;

    const QByteArray styles = m_zip.read(u"xl/styles.xml"_s);
    const auto forEachChild = [&](QStringView parent, const auto &take) {
        QXmlStreamReader xml(styles);
        for (seekElement(xml, parent); xml.readNextStartElement(); xml.skipCurrentElement())
            take(xml.attributes().value("numFmtId"_L1).toInt(),
                 xml.attributes().value("formatCode"_L1).toString());
    };
    forEachChild(u"numFmts", [&](int id, const QString &code) { formats[id] = shownBy(code); });
    forEachChild(u"cellXfs",
                 [&](int id, const QString & /*code*/) { m_styles.push_back(formats.value(id)); });
}

std::string Workbook::numberText(const QString &stored, std::size_t style) const
{
    constexpr double MillisecondsInDay = 86'400'000;
    constexpr double LastDay = 2'958'465;
    bool isNumber = false;
    const double number = stored.toDouble(&isNumber);
    const Shown shown =
        style < m_styles.size() && std::abs(number) <= LastDay ? m_styles[style] : Shown::AsNumber;
    if (!isNumber || (shown == Shown::AsNumber && !stored.contains(u'.')))
        return stored.toStdString();
    if (shown == Shown::AsNumber)
        return QString::number(number, 'g', 15).toStdString();

    const qint64 milliseconds = std::llround(number * MillisecondsInDay);
    if (shown == Shown::AsDate) {
        const QDate dayZero = m_countsFrom1904 ? QDate(1904, 1, 1) : QDate(1899, 12, 30);
        return dayZero.startOfDay(Qt::UTC)
            .addMSecs(milliseconds)
            .toString(u"yyyy-MM-dd HH:mm:ss"_s)
            .toStdString();
    }
    const qint64 length = std::abs(milliseconds);
    const QString rest = QTime::fromMSecsSinceStartOfDay(static_cast<int>(length % 3'600'000))
                             .toString(length % 1000 == 0 ? u"mm:ss"_s : u"mm:ss.zzz"_s);
    return u"%1%2:%3"_s.arg(milliseconds < 0 ? u"-"_s : QString(), QString::number(length / 3'600'000), rest)
        .toStdString();
}

void Workbook::check(const QXmlStreamReader &xml) const
{
    if (xml.hasError())
        throw Error(u"%1 is damaged: %2 Open it in a spreadsheet program, and save it again."_s.arg(
            m_path, xml.errorString()));
}

SheetReader::SheetReader(const Workbook &workbook, const Workbook::Sheet &sheet)
    : m_workbook(workbook)
    , m_member(workbook.m_zip.open(sheet.member))
    , m_size(m_member->bytesAvailable())
    , m_xml(m_member.get())
{
}

bool SheetReader::next()
{
    m_cells.clear();
    const bool found = seekElement(m_xml, u"row");
    m_row = std::max<qint64>(m_row + 1, m_xml.attributes().value("r"_L1).toInt());
    // Each of a row's cells may name one long shared string.
    for (std::size_t bytes = 0; found && m_xml.readNextStartElement();) {
        bytes += readCell();
        if (bytes > TextFile::LongestRecord)
            TextFile::refuseAsTooLong(m_workbook.m_path);
    }
    m_workbook.check(m_xml);
    return found;
}

std::size_t SheetReader::readCell()
{
    const QXmlStreamAttributes attributes = m_xml.attributes();
    const QString type = attributes.value("t"_L1).toString();
    const std::size_t style = attributes.value("s"_L1).toUInt();
    const std::size_t column =
        attributes.hasAttribute("r"_L1) ? columnOf(attributes.value("r"_L1)) : m_cells.size();
    const QString stored = cellTextIn(m_xml);
    if (stored.isEmpty())
        return 0;
    m_cells.resize(std::max(m_cells.size(), column + 1));
    if (type.isEmpty() || type == u"n")
        m_cells[column] = m_workbook.numberText(stored, style);
    else if (type != u"s")
        m_cells[column] = withoutEscapes(stored);
    else if (stored.toULongLong() < m_workbook.m_strings.size())
        m_cells[column] = m_workbook.m_strings[stored.toULongLong()];
    else
        m_xml.raiseError(u"A cell's text is missing."_s);
    return m_cells[column].size();
}

double SheetReader::shareRead() const
{
    return 1 - static_cast<double>(m_member->bytesAvailable()) / static_cast<double>(m_size + 1);
}

} // namespace copydesk
