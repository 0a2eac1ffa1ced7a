// Checks that the files, symbols and tests that quirks.md names exist.
#include "qmltypes.h"
#include "suite.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

using namespace touchstage::test;

namespace {

constexpr char quirksPage[] = PROJECT_DIR "/src/quick/qt/quirks.md";

bool hasWord(const QString &text, const QString &word)
{
    return text.contains(QRegularExpression("\\b" + QRegularExpression::escape(word) + "\\b"));
}

// A ctest name is the name of a suite, with a prefix or a suffix: `qml_stack` runs tst_stack.qml.
bool suiteHasFunction(const QString &ctestName, const QString &function)
{
    QDirIterator files(PROJECT_DIR "/tests", {"tst_*.cpp", "tst_*.qml"}, QDir::Files,
                       QDirIterator::Subdirectories);
    while (files.hasNext()) {
        const QFileInfo file(files.next());
        const QString suite = file.baseName().section('_', 1);
        if (QString('_' + ctestName + '_').contains('_' + suite + '_')
            && hasWord(contentsOf(file.filePath()), function))
            return true;
    }
    return false;
}

// The name of a cell is situation/victim/input.
bool leakMatrixHasPartsOf(const QString &cell)
{
    const QString source = contentsOf(PROJECT_DIR "/tests/leakmatrix/cells.cpp");
    const QStringList parts = cell.split('/');
    return std::all_of(parts.begin(), parts.end(),
                       [&](const QString &part) { return hasWord(source, part); });
}

} // namespace

class TestQuirks : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyFileInTheIntroductionExists()
    {
        const QString introduction = contentsOf(quirksPage).section("\n## ", 0, 0);
        const QDir folder = QFileInfo(quirksPage).dir();
        for (const auto &name : QRegularExpression(R"(`(\w+\.h|\w+/)`)").globalMatch(introduction))
            QVERIFY2(folder.exists(name.captured(1)), qPrintable(name.captured(1)));
    }

    void everyRowNamesCodeThatExists_data() { addRows(); }

    void everyRowNamesCodeThatExists()
    {
        QFETCH(const QString, code);
        const QStringList entries = code.split("; ");
        for (const QString &entry : entries) {
            const auto match = QRegularExpression("^`([^`]+)`: (`.+`)$").match(entry);
            QVERIFY2(match.hasMatch(), qPrintable("Expected `file`: `symbol`, not " + entry));
            const QString path = PROJECT_DIR "/src/quick/" + match.captured(1);
            QVERIFY2(QFile::exists(path), qPrintable("There is no " + path));
            const QStringList symbols = match.captured(2).remove('`').split(", ");
            for (const QString &symbol : symbols) {
                QVERIFY2(hasWord(contentsOf(path), symbol.section("::", -1)),
                         qPrintable(path + " has no " + symbol));
            }
        }
    }

    void everyRowNamesATestThatExists_data() { addRows(); }

    void everyRowNamesATestThatExists()
    {
        QFETCH(const QString, tests);
        const QStringList entries = tests.split("; ");
        for (const QString &entry : entries) {
            const auto match = QRegularExpression(R"(^`([^`]+)` (.+?)(, on 6\..+)?$)").match(entry);
            QVERIFY2(match.hasMatch(), qPrintable("Expected `ctest name` function, not " + entry));
            const QString ctestName = match.captured(1);
            const QStringList names = match.captured(2).split(", ");
            for (const QString &name : names) {
                QVERIFY2(ctestName.startsWith("leakmatrix_") ? leakMatrixHasPartsOf(name)
                                                             : suiteHasFunction(ctestName, name),
                         qPrintable(ctestName + " has no " + name));
            }
        }
    }

private:
    static void addRows()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("tests");
        const QRegularExpression row(R"(\n\| (?!Quirk )(\w+) \|.*\| (.+) \| (.+) \|)");
        for (const auto &match : row.globalMatch(contentsOf(quirksPage)))
            QTest::newRow(qPrintable(match.captured(1))) << match.captured(2) << match.captured(3);
    }
};

TOUCHSTAGE_SUITE(TestQuirks)
#include "tst_quirks.moc"
