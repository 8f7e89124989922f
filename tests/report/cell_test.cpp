#include "core/report/cell.h"

#include <QTest>

using namespace copydesk;
using namespace Qt::StringLiterals;

class CellTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void whatRoundsToZeroHasNoSign()
    {
        QCOMPARE(Cell(-0.004, 2).text, u"0.00"_s);
        QCOMPARE(Cell(-0.0, 0).text, u"0"_s);
        QCOMPARE(Cell(-0.006, 2).text, u"-0.01"_s);
        QCOMPARE(Cell(-0.004, 2).number, -0.004);
    }
};

QTEST_GUILESS_MAIN(CellTest)
#include "cell_test.moc"
