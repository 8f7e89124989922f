#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>
#include <functional>
#include <vector>

namespace copydesk {

template <typename Range, typename ToJson = std::identity>
QJsonArray jsonArray(const Range &items, ToJson toJson = {})
{
    QJsonArray array;
    for (const auto &item : items)
        array.append(std::invoke(toJson, item));
    return array;
}

template <typename FromJson>
auto listFrom(const QJsonValue &array, FromJson fromJson)
{
    std::vector<std::invoke_result_t<FromJson, QJsonValue>> items;
    for (const QJsonValueConstRef item : array.toArray())
        items.push_back(fromJson(QJsonValue(item)));
    return items;
}

inline std::vector<double> numbersFrom(const QJsonValue &array)
{
    return listFrom(array, [](const QJsonValue &number) { return number.toDouble(NAN); });
}

template <std::size_t Size>
std::array<double, Size> numbersFrom(const QJsonValue &array)
{
    std::array<double, Size> numbers{};
    for (std::size_t index = 0; index < Size; ++index)
        numbers[index] = array[static_cast<qsizetype>(index)].toDouble();
    return numbers;
}

inline QStringList stringsFrom(const QJsonValue &array)
{
    return array.toVariant().toStringList();
}

/// To four decimals, which is more than any figure here can claim.
inline double rounded(double number)
{
    return std::round(number * 1e4) / 1e4;
}

inline QByteArray jsonLine(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

inline QString jsonText(const QJsonObject &object)
{
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

/// Empty if the text is not a JSON object.
inline QJsonObject jsonObjectFrom(QByteArrayView utf8)
{
    return QJsonDocument::fromJson(QByteArray::fromRawData(utf8.data(), utf8.size())).object();
}

inline QJsonObject jsonObjectFrom(const QString &text)
{
    return jsonObjectFrom(QByteArrayView(text.toUtf8()));
}

} // namespace copydesk
