// What the manual says that qmllint catches, it does catch.
#include "suite.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <QVersionNumber>

namespace {

constexpr char lintedScene[] = R"(import QtQuick
import TouchStage
import TouchStage.Test

Stage {
    id: root
    property stageTouch first: world.touches[0]
    property stageRouteStep step: root.explain(1, 2).steps[0]
    property CloseRequest request
    TouchLayer { id: world }
    StageTester { id: tester }
    %1
}
)";

// Empty if qmllint finds no fault.
QString complaintsAbout(const QString &line, const QStringList &options)
{
    const QTemporaryDir directory;
    QFile file(directory.filePath("Scene.qml"));
    if (!file.open(QIODevice::WriteOnly))
        return file.errorString();
    file.write(QString(lintedScene).arg(line).toUtf8());
    file.close();

    QProcess lint;
    lint.setProcessChannelMode(QProcess::MergedChannels);
    lint.start(QML_LINT, QStringList{"-I", IMPORT_PATH, file.fileName()} + options);
    return lint.waitForFinished(120'000) ? QString(lint.readAll()) : lint.errorString();
}

} // namespace

class TestLint : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aMisspeltFieldIsCaught_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("field");
        QTest::addColumn<QStringList>("options");
        const auto row = [](const char *line, const char *field, const QStringList &options = {}) {
            QTest::newRow(line) << QString(line) << QString(field) << options;
        };
        row("property string value: root.explain(1, 2).%1", "text");
        row("property var value: root.explain(1, 2).%1", "contenders");
        row("property var value: tester.tap(root).%1", "takenBy");
        row("function read(route: stageRoute): var { return route.%1 }", "winner");
        row("property string value: step.%1", "verdict");
        row("property real value: first.%1", "startX");
        row("property int value: world.touches.%1", "length");
        row("property bool value: first.cancelReason === Stage.%1", "Stolen");
        row("property bool value: request.%1 === StageDialog.ClosedByCall", "reason");
        if (QVersionNumber::fromString(qVersion()) < QVersionNumber(6, 12))
            return;
        row("onRouted: route => console.info(route.%1)", "takenBy");
        // Only this category looks at a member of a list's element, whatever the list.
        const QStringList compiler{"--compiler", "warning"};
        row("property real value: world.touches[0].%1", "startX", compiler);
        row("TouchLayer { onTouchesBegan: touches => console.info(touches[0].%1) }", "x", compiler);
        row("property string value: root.explain(1, 2).steps[0].%1", "verdict", compiler);
    }

    void aMisspeltFieldIsCaught()
    {
        QFETCH(const QString, line);
        QFETCH(const QString, field);
        QFETCH(const QStringList, options);
        QCOMPARE(complaintsAbout(line.arg(field), options), "");
        const QString complaints = complaintsAbout(line.arg(field + "Oops"), options);
        QVERIFY2(complaints.section('\n', 0, 0).contains(field + "Oops"), qPrintable(complaints));
    }

    void theInspectorsCanvasIsNoType()
    {
        QVERIFY(
            complaintsAbout("InspectorCanvas {}", {}).contains("InspectorCanvas was not found"));
    }
};

TOUCHSTAGE_SUITE(TestLint)
#include "tst_lint.moc"
