// The windows and arrangements that a Stage can be in.
#include "screen.h"

#include <QQmlComponent>
#include <QQuickView>
#include <QTemporaryFile>

using namespace touchstage::test;

class HostsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void anApplicationWindowsHeaderIsCoveredOnlyOnRequest_data() { Screen::addDevices(); }
    void anApplicationWindowsHeaderIsCoveredOnlyOnRequest()
    {
        QFETCH(Device, device);
        Screen screen(R"(ApplicationWindow {
            menuBar: MenuBar {
                height: 30
                Menu { title: "File"; Action { shortcut: "Ctrl+N"; onTriggered: log.say("shortcut") } }
            }
            header: Button { height: 30; onClicked: log.say("header"); TapHandler { onTapped: log.say("handler") } }
            footer: Button { height: 30; onClicked: log.say("footer") }
            Stage {
                id: stage; anchors.fill: parent; coversWindow: true
                Foreground { Button { width: 40; height: 40; onClicked: log.say("stop") } }
                StageDialog {
                    id: dialog; width: 100; height: 100; padding: 0
                    Button { anchors.fill: parent; onClicked: log.say("ok") }
                }
            }
        })");
        screen.run("dialog.open()");
        QCOMPARE(screen.run("dialog.mapToItem(null, 0, 0)").toPointF(), QPointF(150, 115));
        for (const QPointF at :
             {QPointF(200, 45), QPointF(200, 285), QPointF(200, 165), QPointF(20, 80)})
            screen.tap(at, device);
        screen.rig().keyClick(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(screen.heard(), Lines({"ok", "stop"}));
        QVERIFY(
            screen.run("dialog.activeFocus && dialog.Stage.stage === stage && header.Stage.blocked")
                .toBool());

        screen.run("stage.coversWindow = false");
        screen.tap({200, 285}, device);
        QCOMPARE(screen.heard(), Lines({"footer"}));
        screen.run("stage.coversWindow = true; dialog.close()");
        screen.rig().keyClick(Qt::Key_N, Qt::ControlModifier);
        screen.tap({200, 285}, device);
        QCOMPARE(screen.heard(), Lines({"shortcut", "footer"}));
    }

    void aTapOnTheHeaderIsOutsideADialogThatCoversTheWindow()
    {
        Screen screen(R"(ApplicationWindow {
            header: ToolBar { height: 40 }
            Stage { anchors.fill: parent; coversWindow: true; StageDialog { id: dialog; closePolicy: StageDialog.CloseOnTapOutside } }
        })");
        screen.run("dialog.open()");
        screen.tap({200, 20});
        QVERIFY(screen.run("dialog.closeReason === StageDialog.ClosedByTapOutside").toBool());
    }

    void aQuickViewHostsAStage()
    {
        QTemporaryFile file;
        QVERIFY(file.open());
        file.write(R"(import QtQuick; import TouchStage
            Stage {
                property int taps
                Actor { anchors.fill: parent; ClickListener { onClicked: { ++taps; dialog.open() } } }
                StageDialog { id: dialog }
            })");
        file.close();
        QQuickView view(QUrl::fromLocalFile(file.fileName()));
        view.setResizeMode(QQuickView::SizeRootObjectToView);
        view.resize(400, 300);
        view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view));
        QTest::mouseClick(&view, Qt::LeftButton, {}, {20, 20});
        QTest::mouseClick(&view, Qt::LeftButton, {}, {120, 20});
        QCOMPARE(view.rootObject()->property("taps").toInt(), 1);
        QCOMPARE(view.rootObject()->property("modalDepth").toInt(), 1);
    }

    void aModalInOneWindowLeavesAnotherAlone()
    {
        Screen first(
            R"(Window { Stage { anchors.fill: parent; Layer { name: "layer" } StageDialog { id: dialog } } })");
        first.press({50, 50});
        Screen second(
            R"(Stage { Layer { name: "layer" } Shortcut { sequence: "Ctrl+K"; onActivated: log.say("shortcut") } })");
        QCOMPARE(first.heard(), Lines({"layer down", "layer System"}));
        first.release({50, 50});
        first.run("dialog.open()");
        second.tap({50, 50});
        second.rig().keyClick(Qt::Key_K, Qt::ControlModifier);
        QCOMPARE(second.heard(), Lines({"layer down", "layer up", "shortcut"}));
    }

    void stagesSideBySideKeepToThemselves()
    {
        Screen screen(R"(Item {
            Stage { width: 200; height: 300; coversWindow: false; Layer { name: "left" } StageDialog { id: dialog } }
            Stage { x: 200; width: 200; height: 300; Layer { name: "right" } }
        })");
        screen.rig().touch(State::Pressed, {{0, {50, 50}}, {1, {250, 50}}});
        screen.move({50, 200}, 1);
        Lines heard = screen.heard();
        heard.sort();
        QCOMPARE(heard, Lines({"left down", "right down"}));
        screen.run("dialog.open()");
        screen.rig().touch(State::Released, {{0, {50, 50}}, {1, {50, 200}}});
        screen.tap({250, 50});
        QCOMPARE(screen.heard(), Lines({"left ModalOpened", "right up", "right down", "right up"}));
    }

    void aNestedStageIsAStockItemToTheOuterOne_data() { Screen::addDevices(); }
    void aNestedStageIsAStockItemToTheOuterOne()
    {
        QFETCH(Device, device);
        Screen screen(R"(Stage {
            Layer { name: "outer" }
            Stage { width: 200; height: 300; Layer { id: inner; name: "inner" } }
            Actor { width: 200; height: 50; Listener { name: "above" } }
            StageDialog { id: dialog }
        })");
        screen.tap({50, 20}, device);
        screen.tap({50, 100}, device);
        QCOMPARE(screen.heard(), Lines({"above down", "above up", "inner down", "inner up"}));
        screen.run("inner.takes = false");
        screen.tap({50, 100}, device);
        QCOMPARE(screen.heard(), Lines({"inner down", "outer down", "outer up"}));
        screen.run("inner.takes = true");
        screen.down(device, {50, 100});
        screen.run("dialog.open()");
        screen.up(device, {50, 100});
        screen.tap({50, 100}, device);
        QCOMPARE(screen.heard(), Lines({"inner down", "inner ModalOpened"}));
    }

    void aStageLaidOverAnotherHearsFirst()
    {
        Screen screen(R"(Item {
            Stage { anchors.fill: parent; Layer { name: "lower" } }
            Stage { anchors.fill: parent; Layer { name: "upper"; width: 100 } }
        })");
        screen.tap({50, 50});
        screen.tap({250, 50});
        QCOMPARE(screen.heard(), Lines({"upper down", "upper up", "lower down", "lower up"}));
    }

    void aRotatedAndScaledStageSpeaksItsOwnCoordinates()
    {
        Screen screen(R"(Item {
            Stage {
                x: 400; width: 150; height: 200; rotation: 90; scale: 2; transformOrigin: Item.TopLeft
                TouchLayer {
                    onTouchBegan: t => t.claim()
                    onTouchMoved: t => log.say([t.stageX, t.stageY, t.deltaX, t.deltaY].map(Math.round))
                }
            }
        })");
        screen.press({300, 40});
        screen.move({300, 100});
        QCOMPARE(screen.heard(), Lines({"50,50,30,0"}));
    }
};

TOUCHSTAGE_SUITE(HostsTest)
#include "tst_hosts.moc"
