// Holds the manual to the code.
#include "qmltypes.h"
#include "suite.h"

#include <QDirIterator>
#include <QProcess>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QQuickItem>
#include <QQuickWindow>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace touchstage::test;

namespace {

// Relative to the project.
QStringList allPages()
{
    QStringList pages{"README.md", "CONTRIBUTING.md"};
    for (QDirIterator files("docs", {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        pages.append(files.next());
    }
    pages.sort();
    return pages;
}

QStringList captures(const char *pattern, const QString &text)
{
    QStringList found;
    for (const QRegularExpressionMatch &match : QRegularExpression(pattern).globalMatch(text))
        found.append(match.captured(1));
    return found;
}

QStringList without(QStringList names, const QStringList &others)
{
    names.removeIf([&](const QString &name) { return others.contains(name); });
    return names;
}

// What the first column of a page's tables names, and the `Type.name`s anywhere on it.
QStringList documentedMembers(const QString &page)
{
    QStringList members = captures(R"(`([A-Z]\w+\.\w+)`)", page);
    members += captures("`(.+?)`", captures(R"(\n\| (.+?) \|)", page).join(' '));
    return members.replaceInStrings(QRegularExpression(R"(\(.*\))"), "()");
}

void loadAndDraw(const QString &source)
{
    QTest::failOnWarning(QRegularExpression(".*"));
    QQmlEngine engine;
    QQuickWindow window;
    QQmlComponent component(&engine);
    component.setData(source.toUtf8(), QUrl("file:///block.qml"));
    const std::unique_ptr<QObject> root(component.create());
    QVERIFY2(root, qPrintable(component.errorString()));
    if (auto *item = qobject_cast<QQuickItem *>(root.get()))
        item->setParentItem(window.contentItem());
    window.resize(800, 600);
    window.show();
    QVERIFY(QTest::qWaitForWindowExposed(&window));
    QCoreApplication::processEvents();
    QVERIFY(!window.grabWindow().isNull());
}

void runAsSuite(const QString &source)
{
    const QTemporaryDir directory;
    QFile file(directory.filePath("tst_block.qml"));
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(source.toUtf8());
    file.close();

    QProcess runner;
    runner.setProcessChannelMode(QProcess::MergedChannels);
    runner.start(QML_RUNNER, {"-input", file.fileName()});
    QVERIFY(runner.waitForFinished(120'000));
    const QByteArray output = runner.readAll();
    QVERIFY2(runner.exitStatus() == QProcess::NormalExit && runner.exitCode() == 0
                 && !output.contains("QWARN"),
             output.constData());
}

} // namespace

class TestManual : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        QVERIFY(QDir::setCurrent(PROJECT_DIR));
        m_types = offeredQmlTypes();
        QVERIFY(m_types["Stage"].contains("Stage.blocked"));
        QVERIFY(m_types["StageMessageBox"].contains("buttons"));
    }

    void everyQmlBlockRunsWithoutAWarning_data()
    {
        QTest::addColumn<QString>("source");
        const QStringList pages = allPages();
        for (const QString &page : pages) {
            const QStringList blocks = captures(R"((?s)```qml\n(.*?)```)", contentsOf(page));
            for (int i = 0; i < blocks.size(); ++i)
                QTest::addRow("%s, block %d", qPrintable(page), i + 1) << blocks[i];
        }
    }

    void everyQmlBlockRunsWithoutAWarning()
    {
        QFETCH(const QString, source);
        source.contains("import QtTest") ? runAsSuite(source) : loadAndDraw(source);
    }

    void referenceHasEveryMember_data()
    {
        QTest::addColumn<QString>("type");
        for (auto type = m_types.keyBegin(); type != m_types.keyEnd(); ++type)
            QTest::newRow(qPrintable(*type)) << *type;
    }

    void referenceHasEveryMember()
    {
        QFETCH(const QString, type);
        QVERIFY2(contentsOf("docs/reference/README.md").contains('(' + type + ".md)"),
                 "The index has no link to it");
        const QString page = contentsOf("docs/reference/" + type + ".md");
        QVERIFY2(page.contains("```qml"), "Its page has no example");
        QCOMPARE(without(m_types[type], documentedMembers(page)).join(' '), "");
    }

    void everyLinkLeadsSomewhere()
    {
        QStringList broken;
        const QStringList pages = allPages();
        for (const QString &page : pages) {
            const QStringList targets = captures(R"(\]\(([^:#)]+)[#)])", contentsOf(page));
            for (const QString &target : targets) {
                if (!QFileInfo(page).dir().exists(target))
                    broken.append(page + ": " + target);
            }
        }
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join('\n')));
    }

private:
    QMap<QString, QStringList> m_types;
};

TOUCHSTAGE_SUITE(TestManual)
#include "tst_manual.moc"
