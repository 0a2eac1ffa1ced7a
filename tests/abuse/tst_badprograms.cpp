#include "screen.h"

#include <QtCore/QRegularExpression>
#include <QtTest/QTest>

using namespace touchstage::test;

namespace {

QStringList warnings;

// The part that is under test starts on line 4. A good Actor at the bottom right takes taps.
QString stageWith(const QString &part, const QString &beside = {})
{
    return QString("Stage { id: stage; anchors.fill: parent\n"
                   "Actor { x: 280; y: 280; z: 1; width: 20; height: 20; "
                   "ClickListener { onClicked: log.say('works') } }\n%1}%2")
        .arg(part, beside);
}

} // namespace

class BadPrograms : public QObject
{
    Q_OBJECT

    static void use(Screen &screen)
    {
        screen.tap({10, 10});
        screen.rig().settle();
        screen.evaluate("stage.explain(10, 10)");
        screen.evaluate("while (stage.topModal) stage.topModal.visible = false");
        screen.tap({290, 290});
        QCOMPARE(screen.heard().join(", "), "works");
    }

    static void expectOneWarning(const QString &cause, int line = 4)
    {
        QVERIFY2(warnings.size() == 1, qPrintable(warnings.join('\n').left(1000)));
        const QRegularExpression expected(
            QString("Scene.qml:%1:\\d+: QML .*%2").arg(line).arg(cause));
        QVERIFY2(warnings.first().contains(expected), qPrintable(warnings.first()));
    }

    QtMessageHandler m_handler = nullptr;

private Q_SLOTS:
    void init()
    {
        Rig(Screen::hardware(), {10, 10}).frame(); // the platform has its say with the first window
        warnings.clear();
        m_handler = qInstallMessageHandler(
            [](QtMsgType, const QMessageLogContext &, const QString &text) { warnings += text; });
    }

    void cleanup() { qInstallMessageHandler(m_handler); }

    void getsOneWarning_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("cause");
        const auto inside = [](const char *name, const char *part, const char *cause) {
            QTest::newRow(name) << stageWith(part) << cause;
        };
        const auto outside = [](const char *name, const char *part, const char *cause) {
            QTest::newRow(name) << stageWith({}, part) << cause;
        };
        outside("Actor outside", "Actor { Actor {} }", "not inside a Stage");
        outside("ActorGroup outside", "ActorGroup { Actor {} }", "not inside a Stage");
        outside("TouchLayer outside", "TouchLayer {}", "not inside a Stage");
        outside("StageWindow outside", "StageWindow { modal: true }", "not inside a Stage");
        outside("StageDialog outside", "StageDialog {}", "not inside a Stage");
        outside("open StageDialog outside", "StageDialog { visible: true }", "not inside a Stage");
        outside("InputProcessor outside", "InputProcessor {}", "inside a Stage");
        outside("Foreground outside", "Foreground { Actor {} }", "inside a Stage");
        inside("InputListener in an Item", "Item { InputListener {} }", "inside an Actor");
        inside("ClickListener in a layer", "TouchLayer { ClickListener {} }", "inside an Actor");
        inside("DragListener in an Item", "Item { DragListener {} }", "inside an Actor");
        inside("MouseArea in a group", "ActorGroup { MouseArea {} }", "inside an ActorGroup");
        inside("zero scale", "Actor { width: 50; height: 50; scale: 0 }", "its scale is 0");
        inside("NaN scale", "TouchLayer { scale: NaN }", "its scale is nan");
        inside("negative size", "Actor { width: -5; height: 50 }", "its size is -5 by 50");
        inside("negative size that is filled", "Actor { width: -5; height: 50; TouchLayer {} }",
               "its size is -5 by 50");
        inside("Foreground of zero scale", "Foreground { scale: 0 }", "its scale is 0");
        inside("NaN size", "Actor { implicitWidth: NaN; height: 50 }", "its size is nan by 50");
        inside("infinite size", "Actor { width: Infinity; height: 50 }", "its size is inf by 50");
        inside("size that turns negative",
               "Actor { id: a; width: 50; height: 50; ClickListener { onClicked: a.width = -1 } }",
               "its size is -1 by 50");
        inside("NaN rotation", "TouchLayer { rotation: 0 / 0 }", "its rotation is nan");
        inside("rotation that turns infinite",
               "Actor { id: a; width: 50; height: 50; ClickListener { onClicked: a.rotation = 1 / "
               "0 } }",
               "its rotation is inf");
        inside("negative minimum", "StageWindow { minimumWidth: -1 }", "length of 0 or more");
        inside("NaN padding", "StageWindow { padding: NaN }", "length of 0 or more");
        inside("large minimum", "StageDialog { visible: true; minimumWidth: 900 }",
               "larger than the Stage");
        inside("dialog that opens itself for ever",
               "StageDialog { visible: true; onOpened: close(); onClosed: open() }", "32 deep");
        inside("dialog that opens itself twice over",
               "StageDialog { visible: true; onOpened: { close(); open(); close(); open() } }",
               "32 deep");
        inside("dialog that closes itself for ever",
               "StageDialog { onClosed: { open(); close(); open(); close() } "
               "Component.onCompleted: Qt.callLater(() => { open(); close() }) }",
               "32 deep");
        inside("dialog that cuts its exit short for ever",
               "StageDialog { exit: PauseAnimation {} Component.onCompleted: Qt.callLater(() => { "
               "open(); close(); open() }); onClosed: { open(); close(); open() } }",
               "32 deep");
        inside("dialogs that make each other as they close",
               "Component { id: next; StageDialog { onRejected: next.createObject(stage, { "
               "visible: true }).close() } } Component.onCompleted: Qt.callLater(() => "
               "next.createObject(stage, { visible: true }).close())",
               "32 deep");
        inside("window that turns modal for ever",
               "StageWindow { id: w; Component.onCompleted: Qt.callLater(() => modal = true) } "
               "onModalDepthChanged: w.modal = !modalDepth",
               "32 deep");
        inside("negative guard", "StageDialog { guardTime: -1 }", "guardTime must be 0 or more");
        inside("dialog of zero scale", "StageDialog { visible: true; onAboutToShow: scale = 0 }",
               "its scale is 0");
        outside("Stage of zero scale", "Stage { scale: 0 }", "its scale is 0");
        outside("Stage of negative size", "Stage { width: -5 }", "its size is -5 by 0");
    }

    void getsOneWarning()
    {
        QFETCH(QString, body);
        QFETCH(QString, cause);
        Screen screen(Children{body});
        use(screen);
        expectOneWarning(cause);
    }

    void isNoMisuse_data()
    {
        QTest::addColumn<QString>("part");
        QTest::newRow("growing from nothing")
            << "Actor { scale: 0; NumberAnimation on scale { to: 1; duration: 500 } }";
        QTest::newRow("shrinking to nothing")
            << "Actor { NumberAnimation on scale { to: 0; duration: 1 } }";
        QTest::newRow("hidden at scale zero") << "Actor { scale: 0; visible: false }";
        QTest::newRow("a layout that settles")
            << "Item { Actor { anchors.fill: parent; anchors.margins: 5 } "
               "Component.onCompleted: { width = 50; height = 50 } }";
    }

    void isNoMisuse()
    {
        QFETCH(QString, part);
        Screen screen(Children{stageWith(part)});
        screen.rig().settle();
        use(screen);
        QCOMPARE(warnings, QStringList());
    }

    void anInspectorWithNoStageWarnsOnce()
    {
        const Screen screen(Children{"\n\nStageInspector {}"});
        QTRY_VERIFY(!warnings.isEmpty());
        QTest::qWait(500); // it looks for a Stage five times a second
        expectOneWarning("not inside a Stage");
    }

    void nestingPastTheLimitIsRefused()
    {
        Screen screen(Children{stageWith(R"(Component { id: link; Actor { width: 50; height: 50 } }
            Component.onCompleted: {
                for (let i = 0, item = stage.contentItem; i < 1200; ++i)
                    item = link.createObject(item)
            })")});
        use(screen);
        expectOneWarning("more than 1000 items deep");
    }

    void modalsPastTheLimitAreRefused()
    {
        Screen screen(Children{stageWith("Repeater { id: all; model: 257; StageDialog {} }")});
        screen.evaluate("for (let i = 0; i < all.count; ++i) all.itemAt(i).open()");
        QCOMPARE(screen.evaluate("stage.modalDepth").toInt(), 256);
        use(screen);
        expectOneWarning("256 modals are open");
    }

    void inputFromHandlersPastTheLimitIsRefused()
    {
        Screen screen(Children{stageWith("InputProcessor { onKeyDown: helper.call() }")});
        int depth = 0;
        const auto press = [&] {
            QKeyEvent key(QEvent::KeyPress, Qt::Key_A + depth++, {});
            QCoreApplication::sendEvent(&screen.rig().window(), &key);
        };
        screen.setHelper(press);
        press();
        QCOMPARE(depth, 33);
        use(screen);
        expectOneWarning("32 deep", 2);
    }
};

TOUCHSTAGE_SUITE(BadPrograms)
#include "tst_badprograms.moc"
