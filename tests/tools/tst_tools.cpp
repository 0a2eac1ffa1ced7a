// What of the debugging and testing tools only C++ can reach.
#include "suite.h"

#include <touchstage/stagetester.h>

#include <QtCore/QLoggingCategory>
#include <QtCore/QRegularExpression>
#include <QtQml/QQmlComponent>
#include <QtQml/QQmlEngine>
#include <QtQuick/QQuickItem>
#include <QtQuick/QQuickWindow>
#include <QtTest/QSignalSpy>
#include <QtTest/QTest>

using namespace touchstage;

namespace {

constexpr char source[] = R"(import QtQuick
    import TouchStage
    Window {
        width: 200; height: 200; visible: true; color: "white"
        Stage {
            anchors.fill: parent
            Actor { objectName: "knob"; x: 20; y: 20; width: 50; height: 50; ClickListener {} }
            MouseArea { objectName: "area"; x: 100; width: 100; height: 100 }
            StageDialog { objectName: "dialog"; width: 50; height: 50 }
        }
    })";

class KnobWindow
{
public:
    KnobWindow()
    {
        QQmlComponent component(&engine);
        component.setData(source, QUrl("file:///Screen.qml"));
        window.reset(qobject_cast<QQuickWindow *>(component.create()));
    }

    QQuickItem *operator[](const char *name) const { return window->findChild<QQuickItem *>(name); }

    QQmlEngine engine;
    std::unique_ptr<QQuickWindow> window;
};

} // namespace

class Tools : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { QTest::failOnWarning(QRegularExpression("QML|TouchStage|\\.qml")); }

    void aTapReturnsItsRoute()
    {
        const KnobWindow screen;
        StageTester tester;
        QCOMPARE(tester.tap(screen["knob"]).takenBy(), screen["knob"]);

        QMetaObject::invokeMethod(screen["dialog"], "open");
        const TestRoute route = tester.tap(screen["area"], QPointF(90, 5));
        QCOMPARE(route.modal(), screen["dialog"]);
        QCOMPARE(route.verdictOf(screen["area"]), "blockedByModal");
        QCOMPARE(route.steps().last().step, 3);
        QCOMPARE(tester.leaks(screen["area"]), QStringList());

        tester.reset();
        QVERIFY(tester.leaks(screen["area"]).contains("tap"));
    }

    void aTesterThatGoesCancelsItsFingers()
    {
        const KnobWindow screen;
        {
            StageTester tester;
            tester.press(screen["area"]).moveTo(screen["area"], QPointF(7, 8));
            QCOMPARE(screen["area"]->property("mouseX"), 7);
            QVERIFY(screen["area"]->property("pressed").toBool());
        }
        QVERIFY(!screen["area"]->property("pressed").toBool());
    }

    void aFingerMayOutliveItsWindow()
    {
        KnobWindow screen;
        QString complaint;
        StageTester tester([&](const QString &message) { complaint = message; });
        TestFinger finger = tester.press(screen["knob"]);
        screen.window.reset();
        QCOMPARE(finger.route().takenBy(), nullptr);
        finger.release();
        QCOMPARE(complaint, "StageTester: release(): the finger's window was destroyed");
        tester.reset();
    }

    void misuseFailsTheRunningTest()
    {
        if (!qEnvironmentVariableIsSet("TOUCHSTAGE_TEST_MISUSE"))
            QSKIP("It fails on purpose, as the test tst_tools_misuse.");
        const KnobWindow screen;
        StageTester().tap(screen["dialog"]);
    }

    void theLogTellsOfPressesAndCancels()
    {
        const KnobWindow screen;
        QLoggingCategory::setFilterRules("touchstage.routing.debug=true");
        const auto restore = qScopeGuard([] { QLoggingCategory::setFilterRules({}); });
        QTest::ignoreMessage(QtDebugMsg,
                             "Actor \"knob\" (Screen.qml:7) took the press at (45, 45).\n"
                             "  step 3, scene: Actor \"knob\" (Screen.qml:7) took it");
        QTest::ignoreMessage(QtDebugMsg,
                             "Actor \"knob\" (Screen.qml:7) lost press -1: ModalOpened.");
        QVERIFY(QTest::qWaitForWindowExposed(screen.window.get()));
        QTest::mousePress(screen.window.get(), Qt::LeftButton, {}, {45, 45});
        QMetaObject::invokeMethod(screen["dialog"], "open");
        QTest::mouseRelease(screen.window.get(), Qt::LeftButton, {}, {45, 45});
    }

    void findingALineIsNoWarningOfTheEngines()
    {
        KnobWindow screen;
        screen.engine.setOutputWarningsToStandardError(false);
        const QSignalSpy warnings(&screen.engine, &QQmlEngine::warnings);
        QVERIFY(StageTester().tap(screen["knob"]).text().contains("Screen.qml:7"));
        QCOMPARE(warnings.size(), 0);
        QVERIFY(!screen.engine.outputWarningsToStandardError());
    }

    void aVariableTurnsTheInspectorOn_data()
    {
        QTest::addColumn<QByteArray>("value");
        QTest::addColumn<QColor>("edge");
        QTest::newRow("on") << QByteArray("1") << QColor(0x00b050);
        QTest::newRow("off") << QByteArray("0") << QColor(Qt::white);
    }

    void aVariableTurnsTheInspectorOn()
    {
        QFETCH(QByteArray, value);
        QFETCH(QColor, edge);
        qputenv("TOUCHSTAGE_INSPECT", value);
        const KnobWindow screen;
        qunsetenv("TOUCHSTAGE_INSPECT");
        QCOMPARE(StageTester().tap(screen["area"]).takenBy(), screen["area"]);
        QTRY_COMPARE(screen.window->grabWindow().pixelColor(20, 45), edge);
    }
};

TOUCHSTAGE_SUITE(Tools)
#include "tst_tools.moc"
