#include "core/web/decoding.h"

#include <QRegularExpression>
#include <QStringDecoder>

using namespace Qt::StringLiterals;

namespace copydesk {

QString decodedText(QByteArrayView bytes, const QByteArray &declared)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return QStringDecoder(*marked)(bytes);
    if (bytes.isValidUtf8())
        return QString::fromUtf8(bytes);

    if (declared.startsWith("utf")) {
        // A stray byte does not make the rest of it another encoding.
        QString text = QString::fromUtf8(bytes);
        const auto beyondAscii =
            std::ranges::count_if(std::as_const(text), [](QChar c) { return c.unicode() > 0x7F; });
        if (2 * text.count(QChar::ReplacementCharacter) < beyondAscii)
            return text;
    }
    // As browsers do, this takes Latin-1 to mean its Windows superset.
    const bool isWestern = declared.isEmpty() || declared.startsWith("utf") || declared == "iso-8859-1"
                           || declared == "latin1" || declared == "us-ascii";
    for (const char *name : {isWestern ? "windows-1252" : declared.constData(), "windows-1252"}) {
        if (QStringDecoder decoder(name); decoder.isValid())
            return decoder(bytes);
    }
    return QString::fromLatin1(bytes);
}

QByteArray declaredEncoding(QByteArrayView bytes)
{
    constexpr qsizetype Reach = 4096;
    static const QRegularExpression declaration(uR"((?:charset|encoding)\s*=\s*["']?([\w-]+))"_s,
                                                QRegularExpression::CaseInsensitiveOption);
    return declaration.match(QString::fromLatin1(bytes.first(std::min(bytes.size(), Reach))))
        .captured(1)
        .toLatin1()
        .toLower();
}

} // namespace copydesk
