#pragma once

#include <QString>

namespace copydesk {

/// Text from a page or a feed, by its byte-order mark, or else as UTF-8 if it is valid so, or else in
/// the encoding that it declares, or else as Windows-1252. Declarations are wrong too often to go first.
QString decodedText(QByteArrayView bytes, const QByteArray &declared);

/// The first `charset=` or `encoding=` in a Content-Type header or near the top of a file.
QByteArray declaredEncoding(QByteArrayView bytes);

} // namespace copydesk
