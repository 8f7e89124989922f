#include "core/files.h"
#include "core/scoring/model.h"
#include "core/scoring/model_file.h"
#include "core/scoring/model_versions.h"
#include "tests/stress/hardship.h"

#include <QTest>

#include <random>

using namespace copydesk;
using namespace copydesk::test;
using namespace Qt::StringLiterals;

namespace {

ModelFile fixtureModel(const QString &kind)
{
    return ModelFile::read(fixturePath(u"stored/%1-1.1.copydesk-model"_s.arg(kind)));
}

void addKinds()
{
    QTest::addColumn<QString>("kind");
    for (const ModelKind kind : ModelKinds)
        QTest::newRow(qPrintable(keyOf(kind))) << keyOf(kind);
}

} // namespace

class DamagedModelsTest : public QObject
{
    Q_OBJECT

    QString importFailureOf(const QByteArray &bytes)
    {
        Database database(m_scratch.filePath(u"empty.copydesk"_s));
        return failureOf([&] {
            importVersion(database, shippedModelFolder(), m_scratch.write(u"house.copydesk-model"_s, bytes));
        });
    }

private Q_SLOTS:
    void aFileThatIsCutOrChangedIsRefused_data() { addKinds(); }
    void aFileThatIsCutOrChangedIsRefused()
    {
        QFETCH(const QString, kind);
        const QByteArray whole = fixtureModel(kind).bytes();
        std::mt19937 dice(1);
        for (int round = 0; round < 10; ++round) {
            QByteArray changed = whole;
            changed[dice() % (round < 5 ? 200 : whole.size())] ^= 1;
            VERIFY_CONTAINS(importFailureOf(changed), u"house.copydesk-model is damaged");
            VERIFY_CONTAINS(importFailureOf(whole.first(dice() % whole.size())),
                            u"house.copydesk-model is damaged");
        }
        QCOMPARE(importFailureOf(whole), QString());
    }

    void aFileWhosePartsDoNotWorkIsRefusedDespiteItsChecksum_data() { addKinds(); }
    void aFileWhosePartsDoNotWorkIsRefusedDespiteItsChecksum()
    {
        QFETCH(const QString, kind);
        const ModelFile whole = fixtureModel(kind);
        const QByteArray strangersWeights = readFile(fixturePath(u"qualityrec.safetensors"_s));
        for (const auto &[name, part] : whole.parts.asKeyValueRange()) {
            for (const QByteArray &substitute :
                 {QByteArray(), part.first(part.size() / 2), strangersWeights}) {
                ModelFile file = whole;
                file.parts[name] = substitute;
                QVERIFY2(importFailureOf(file.bytes()).contains(u"is damaged"), qPrintable(name));
            }
        }
    }

    void anAspectModelThatLoadsButCannotScoreIsRefused()
    {
        for (const std::vector<int> &layers : {std::vector<int>{}, {5}, {5, 99}}) {
            Model model = modelFrom(fixtureModel(u"aspects"_s), {});
            model.encoderLayers = layers;
            VERIFY_CONTAINS(importFailureOf(fileOf(model).bytes()), u"is damaged");
        }
    }

    void oneChangedDigitInAModelsFolderIsNoticed_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"model.json", "dwell.json", "weights.safetensors"})
            QTest::newRow(name) << QString::fromLatin1(name);
    }

    void oneChangedDigitInAModelsFolderIsNoticed()
    {
        QFETCH(const QString, name);
        const Scratch shipped;
        const Scratch trained;
        for (const QString &part : namesIn(shippedModelFolder()))
            shipped.write(part, readFile(shippedModelFolder() + u'/' + part));
        saveModel(loadModel(shipped.path()), trained.path());
        for (const Scratch *folder : {&shipped, &trained}) {
            QByteArray bytes = readFile(folder->filePath(name));
            bytes[bytes.indexOf('4', bytes.size() / 2)] = '5';
            folder->write(name, bytes);
            VERIFY_CONTAINS(failureOf([&] { loadModel(folder->path()); }), name + u" is damaged"_s);
        }
    }

    void aDamagedStoredCopyIsExplainedAndAnImportMendsIt_data() { addKinds(); }
    void aDamagedStoredCopyIsExplainedAndAnImportMendsIt()
    {
        QFETCH(const QString, kind);
        const QString library = m_scratch.write(kind + u".copydesk"_s, storedLibrary());
        Database(library).run(
            "UPDATE models SET file = substr(file, 1, 5000) WHERE kind = ? AND file NOT NULL", kind);
        const bool hasFallback = kind != u"recommender";
        const QStringList use = on(library, hasFallback ? QStringList{u"score"_s, u"-"_s}
                                                        : QStringList{u"recommender"_s, u"rank"_s});

        const CliRun damaged = runCli(use, sampleText(u"good"_s).toUtf8());
        QCOMPARE(damaged.exitCode, hasFallback ? 0 : 1);
        VERIFY_CONTAINS(damaged.messages, u"is damaged. Restore it from a copy");

        runCli(on(library, {u"models"_s, u"import"_s, u"--activate"_s,
                            m_scratch.write(kind, fixtureModel(kind).bytes())}));
        const CliRun mended = runCli(use, sampleText(u"good"_s).toUtf8());
        QCOMPARE(mended.exitCode, 0);
        QVERIFY2(!mended.messages.contains(u"damaged"), qPrintable(mended.messages));
    }

private:
    Scratch m_scratch;
};

QTEST_GUILESS_MAIN(DamagedModelsTest)
#include "damaged_models_test.moc"
