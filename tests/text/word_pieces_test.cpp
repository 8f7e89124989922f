#include "core/files.h"
#include "core/json.h"
#include "core/scoring/encoder_files.h"
#include "core/text/word_pieces.h"
#include "tests/support/support.h"

#include <QTest>

using namespace copydesk;
using namespace Qt::StringLiterals;

class WordPiecesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void idsEqualHuggingFaces()
    {
        const QJsonArray sentences =
            QJsonDocument::fromJson(readFile(test::fixturePath(u"encoder.json"_s)))[u"sentences"].toArray();
        QVERIFY(sentences.size() > 10);
        for (const QJsonValueConstRef entry : sentences) {
            const QString text = entry[u"text"].toString();
            std::vector<std::int32_t> ids = m_pieces.encode(text);
            ids.insert(ids.begin(), m_pieces.openingId());
            ids.push_back(m_pieces.closingId());
            QVERIFY2(ids == listFrom(entry[u"ids"], [](const QJsonValue &id) { return id.toInt(); }),
                     qPrintable(text));
        }
    }

    void specialTokensInTextStayText()
    {
        QCOMPARE(std::ranges::count(m_pieces.encode(u"a [SEP] b"), m_pieces.closingId()), 0);
    }

private:
    WordPieces m_pieces{provideEncoder({}, [](qint64, qint64) {}) + u"/vocab.txt"_s};
};

QTEST_GUILESS_MAIN(WordPiecesTest)
#include "word_pieces_test.moc"
