#include "notinglistener.h"
#include "screen.h"

#include <QtTest/QTest>

using namespace touchstage::test;

// Handlers that spin an event loop, which brings further input while Qt is still delivering.
class NestedLoops : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aDeletionThatWasPutOffWaitsForTheNextDeliveryToo()
    {
        Screen screen(Children{R"(Stage {
            anchors.fill: parent
            InputProcessor { onKeyDown: helper.call() }
        })"});
        const QPointer<QQuickItem> doomed = new QQuickItem(screen.rootItem());
        screen.setHelper([&] {
            if (doomed)
                doomed->deleteLater();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            QCoreApplication::processEvents();
        });
        for (const Qt::Key code : {Qt::Key_A, Qt::Key_B}) {
            QKeyEvent key(QEvent::KeyPress, code, {});
            QCoreApplication::sendEvent(&screen.rig().window(), &key);
            QVERIFY(doomed);
        }
        QTRY_VERIFY(!doomed);
    }

    void aDeletionMayComeWhileAnObjectInsideDeletesItsChildren()
    {
        Screen screen(Children{R"(Stage {
            anchors.fill: parent
            InputProcessor { onKeyDown: helper.call() }
            Item { objectName: "page" }
        })"});
        const QPointer<QQuickItem> page = screen.rootItem()->findChild<QQuickItem *>("page");
        auto *inner = new QObject(page);
        connect(new QObject(inner), &QObject::destroyed, [page] {
            page->deleteLater();
            QCoreApplication::sendPostedEvents(page, QEvent::DeferredDelete);
        });
        screen.setHelper([inner] { delete inner; });
        screen.rig().keyClick(Qt::Key_A);
        QTRY_VERIFY(!page);
    }

    void noHandlerRunsInTheDestructorOfAnOwnerThatIsShownElsewhere()
    {
        Screen screen(Children{R"(Stage {
            id: stage; anchors.fill: parent
            InputListener { onExited: helper.call() }
            Item {
                objectName: "owner"
                Item { id: tray; parent: stage }
            }
            Actor {
                parent: tray; width: 100; height: 100
                InputListener { onTouchDown: event => event.handle(); onTouchCanceled: helper.call() }
            }
        })"});
        const QPointer<QQuickItem> owner = screen.rootItem()->findChild<QQuickItem *>("owner");
        screen.hover({50, 50});
        screen.press({50, 50});
        screen.setHelper([&] { screen.say(owner ? "whole" : "half destroyed"); });
        owner->deleteLater();
        QTRY_VERIFY(!owner);
        const QString log = screen.heard().join(", ");
        screen.setHelper({});
        screen.release({50, 50});
        QCOMPARE(log, "whole, whole");
    }

    void aPressBetweenADialogsLiftingAndItsShowingIsBlocked()
    {
        Screen screen(Children{R"(MouseArea { anchors.fill: parent; onPressed: log.say("leaked") }
            Stage { anchors.fill: parent; onModalDepthChanged: helper.call(); StageDialog { id: dialog } })"});
        screen.setHelper([&] { screen.tap({10, 10}); });
        screen.evaluate("dialog.open()");
        screen.setHelper({});
        QCOMPARE(screen.heard().join(", "), "");
    }

    void noHandlerRunsInTheDestructorOfAPopupsParent()
    {
        Screen screen(Children{R"(Stage {
            anchors.fill: parent
            Item { Stage.onBlockedChanged: log.say(Stage.blocked) }
            Item { id: page; objectName: "page" }
            Popup { id: popup; parent: page; modal: true }
        })"});
        screen.evaluate("popup.open()");
        delete screen.rootItem()->findChild<QQuickItem *>("page");
        QCOMPARE(screen.heard().join(", "), "true");
        screen.rig().frame();
        QCOMPARE(screen.heard().join(", "), "false");
    }

    void aModalThatAKeyOpensInANestedLoopCancelsStockItems()
    {
        Screen screen(Children{R"(Stage {
            anchors.fill: parent
            MouseArea { anchors.fill: parent; onCanceled: log.say("canceled") }
            InputProcessor { onKeyDown: { dialog.open(); helper.call() } }
            StageDialog { id: dialog }
        })"});
        screen.setHelper([] { Rig::wait(5); });
        screen.rig().touch(QEventPoint::Pressed, {{0, {10, 10}}});
        screen.rig().keyClick(Qt::Key_A);
        const QString log = screen.heard().join(", ");
        screen.rig().cancelTouch();
        QCOMPARE(log, "canceled");
    }

    void aStylusThatLiftsInsideItsOwnPressLetsGoWhileTheMouseIsDown()
    {
        Screen screen(Children{QString(R"(Stage {
            anchors.fill: parent
            Actor { width: 100; height: 100; %1 InputListener { onTouchDown: helper.call() } }
        })")
                                   .arg(notingListener)});
        screen.setHelper([&] { screen.rig().stylus({50, 50}, Rig::Tip::Hovering); });
        screen.rig().mouse(QEvent::MouseButtonPress, {200, 200}, Qt::LeftButton);
        screen.rig().stylus({50, 50}, Rig::Tip::Touching);
        const QString log = screen.heard().join(", ");
        screen.rig().stylus({50, 50}, Rig::Tip::Hovering);
        screen.rig().mouse(QEvent::MouseButtonRelease, {200, 200}, Qt::LeftButton);
        QCOMPARE(log, "down, lost");
    }

    void aStylusThatLiftsInsideAHandlerPressesNoMouseArea()
    {
        Screen screen(Children{R"(Stage {
            anchors.fill: parent
            MouseArea { anchors.fill: parent; onPressed: log.say("pressed") }
            Item { anchors.fill: parent; PointHandler { onActiveChanged: if (active) { log.say("tip"); helper.call() } } }
        })"});
        screen.setHelper([&] { screen.rig().stylus({50, 50}, Rig::Tip::Hovering); });
        screen.rig().stylus({50, 50}, Rig::Tip::Touching);
        const QString log = screen.heard().join(", ");
        screen.rig().stylus({50, 50}, Rig::Tip::Hovering);
        QCOMPARE(log, "tip");
    }

    void aStylusThatMovesInsideItsOwnPressIsPressedOnce()
    {
        Screen screen(Children{QString(R"(Stage {
            anchors.fill: parent
            Actor { width: 100; height: 100; %1 InputListener { onTouchDown: { enabled = false; helper.call() } } }
        })")
                                   .arg(notingListener)});
        screen.setHelper([&] { screen.rig().stylus({60, 60}, Rig::Tip::Touching); });
        screen.rig().stylus({50, 50}, Rig::Tip::Touching);
        screen.rig().stylus({60, 60}, Rig::Tip::Hovering);
        QCOMPARE(screen.heard().join(", "), "down, move, up");
    }

    void aStylusThatMovesAndThenLiftsInsideItsOwnPressIsPressedOnce()
    {
        Screen screen(Children{R"(MouseArea { anchors.fill: parent; onPressed: log.say("leaked") }
            Stage {
                anchors.fill: parent
                TouchLayer {
                    onTouchBegan: touch => { touch.claim(); log.say("began"); helper.call() }
                    onTouchMoved: { log.say("moved"); helper.call() }
                    onTouchCanceled: log.say("canceled")
                }
            })"});
        Rig::Tip tip = Rig::Tip::Touching;
        screen.setHelper([&] {
            screen.rig().stylus({60, 60}, std::exchange(tip, Rig::Tip::Hovering));
        });
        screen.rig().stylus({50, 50}, Rig::Tip::Touching);
        screen.rig().stylus({60, 60}, Rig::Tip::Hovering);
        QCOMPARE(screen.heard().join(", "), "began, moved, canceled");
    }

    void aTouchThatBeginsInsideTheLastReleaseStillEnds()
    {
        Screen screen(Children{QString(R"(Stage {
            anchors.fill: parent
            Actor { width: 100; height: 100; ClickListener { onClicked: helper.call() } }
            Actor { x: 100; width: 100; height: 100; %1 }
        })")
                                   .arg(notingListener)});
        screen.setHelper([&] { screen.rig().touch(QEventPoint::Pressed, {{0, {150, 50}}}); });
        screen.tap({50, 50});
        screen.rig().touch(QEventPoint::Released, {{0, {150, 50}}});
        QCOMPARE(screen.heard().join(", "), "down, lost");
    }

    void aPressThatItsReleaseOvertookIsDropped()
    {
        Screen screen(Children{QString(R"(Stage {
            anchors.fill: parent
            Actor { width: 100; height: 100; InputListener { onEntered: helper.call() } %1 }
        })")
                                   .arg(notingListener)});
        screen.setHelper([&] {
            screen.rig().mouse(QEvent::MouseButtonRelease, {60, 60}, Qt::LeftButton);
        });
        screen.rig().mouse(QEvent::MouseMove, {200, 200});
        screen.rig().mouse(QEvent::MouseButtonPress, {50, 50}, Qt::LeftButton);
        QCOMPARE(screen.heard().join(", "), "");

        screen.rig().pause();
        screen.rig().mouse(QEvent::MouseButtonPress, {50, 50}, Qt::LeftButton);
        screen.rig().mouse(QEvent::MouseButtonRelease, {50, 50}, Qt::LeftButton);
        QCOMPARE(screen.heard().join(", "), "down, up");
    }

    void aDelayedPressIsNotReplayedAfterItsFingerHasGone()
    {
        Screen screen(Children{QString(R"(Stage {
            anchors.fill: parent
            InputProcessor { onTouchDown: { enabled = false; helper.call() } }
            Flickable {
                anchors.fill: parent; contentHeight: 900; pressDelay: 20
                Actor { width: 300; height: 300; %1 }
            }
        })")
                                   .arg(notingListener)});
        screen.setHelper([&] { screen.rig().touch(QEventPoint::Released, {{0, {50, 50}}}); });
        screen.rig().touch(QEventPoint::Pressed, {{0, {50, 50}}, {1, {250, 250}}});
        screen.rig().touch(QEventPoint::Released, {{1, {250, 250}}});
        Rig::wait(60);
        const QString log = screen.heard().join(", ");
        QCOMPARE(log.count("down"), log.count("up") + log.count("lost") + log.count("canceled"));
    }

    void handlersThatGrabAfterANestedEventAreCanceledSafely()
    {
        Screen screen(Children{R"(Stage {
            anchors.fill: parent
            Repeater {
                model: 8
                Item { anchors.fill: parent; TapHandler { onPressedChanged: if (!pressed) log.say("canceled") } }
            }
            Loader {
                id: top; anchors.fill: parent
                sourceComponent: Item { TapHandler { onPressedChanged: if (pressed) helper.call() } }
            }
            StageDialog { id: dialog }
        })"});
        screen.setHelper([&] { screen.rig().mouse(QEvent::MouseMove, {200, 200}); });
        screen.rig().touch(QEventPoint::Pressed, {{0, {50, 50}}});
        screen.evaluate("top.active = false");
        screen.rig().settle();
        screen.evaluate("dialog.open()");
        QCOMPARE(screen.heard().join(", ").count("canceled"), 8);
        screen.rig().touch(QEventPoint::Released, {{0, {50, 50}}});
    }

    void aHandlerThatGrabbedAfterANestedEventMayLetGoByItself()
    {
        Screen screen(Children{R"(
            Item { anchors.fill: parent; TapHandler { onPressedChanged: log.say(pressed) } }
            Repeater { model: 8; Item { width: 100; height: 100; TapHandler {} } }
            Stage { width: 100; height: 100; InputProcessor { onTouchDown: helper.call() } }
            Item { width: 100; height: 100; TapHandler {} })"});
        screen.setHelper([&] { screen.rig().mouse(QEvent::MouseMove, {200, 200}); });
        screen.rig().touch(QEventPoint::Pressed, {{0, {50, 50}}});
        screen.rig().touch(QEventPoint::Pressed, {{1, {200, 50}}});
        screen.rig().touch(QEventPoint::Released, {{0, {50, 50}}, {1, {200, 50}}});
        QCOMPARE(screen.heard().join(", "), "true, false");
    }

    void aFingerMayLiftInsideAStockItemsCancel()
    {
        Screen screen(Children{R"(Stage {
            anchors.fill: parent
            MouseArea { width: 100; height: 100; onCanceled: { log.say("canceled"); helper.call() } }
            StageDialog { id: dialog }
        })"});
        screen.setHelper([&] { screen.rig().touch(QEventPoint::Released, {{0, {250, 250}}}); });
        screen.rig().touch(QEventPoint::Pressed, {{0, {250, 250}}});
        screen.rig().touch(QEventPoint::Pressed, {{1, {50, 50}}});
        screen.evaluate("dialog.open()");
        screen.rig().touch(QEventPoint::Released, {{1, {50, 50}}});
        QCOMPARE(screen.heard().join(", "), "canceled");
    }

    void inputMayComeInsideTheCancelOfWhatAHandlerSteals_data()
    {
        QTest::addColumn<bool>("touches");
        QTest::addColumn<bool>("lifts");
        QTest::newRow("a finger moves") << true << false;
        QTest::newRow("a finger lifts") << true << true;
        QTest::newRow("the mouse moves") << false << false;
        QTest::newRow("the mouse lifts") << false << true;
    }

    void inputMayComeInsideTheCancelOfWhatAHandlerSteals()
    {
        QFETCH(bool, touches);
        QFETCH(bool, lifts);
        Screen screen(Children{R"(Stage {
            anchors.fill: parent
            Item {
                anchors.fill: parent
                DragHandler { target: null; onActiveChanged: log.say(active ? "drag" : "drop") }
                Actor {
                    anchors.fill: parent
                    InputListener {
                        onTouchDown: event => event.handle()
                        onTouchUp: log.say("up")
                        onTouchCanceled: event => { log.say(event.cancelReason === Stage.Stolen ? "stolen" : "canceled"); helper.call() }
                    }
                }
            }
        })"});
        const auto send = [&](QEventPoint::State state, QPointF at) {
            if (touches)
                return screen.rig().touch(state, {{0, at}});
            if (state == QEventPoint::Updated)
                return screen.rig().mouse(QEvent::MouseMove, at);
            screen.rig().mouse(state == QEventPoint::Pressed ? QEvent::MouseButtonPress
                                                             : QEvent::MouseButtonRelease,
                               at, Qt::LeftButton);
        };
        screen.setHelper([&] {
            send(lifts ? QEventPoint::Released : QEventPoint::Updated, {150, 50});
        });
        send(QEventPoint::Pressed, {50, 50});
        send(QEventPoint::Updated, {100, 50});
        QCoreApplication::processEvents();
        const QString early = screen.heard().join(", ");
        if (!lifts)
            send(QEventPoint::Released, {150, 50});
        QCOMPARE(early, lifts ? "drag, stolen, drop" : "drag, stolen");
        QCOMPARE(screen.heard().join(", "), lifts ? "" : "drop");
    }

    void aHandlersTheftIsToldBeforeTheNextEvent()
    {
        Screen screen(Children{QString(R"(Stage {
            anchors.fill: parent
            Item { anchors.fill: parent; DragHandler { target: null } Actor { anchors.fill: parent; %1 } }
        })")
                                   .arg(notingListener)});
        screen.rig().touch(QEventPoint::Pressed, {{0, {50, 50}}});
        screen.rig().touch(QEventPoint::Updated, {{0, {100, 50}}});
        screen.rig().frozen([&] { screen.rig().touch(QEventPoint::Released, {{0, {100, 50}}}); });
        QCOMPARE(screen.heard().join(", "), "down, move, canceled");

        screen.rig().mouse(QEvent::MouseButtonPress, {50, 150}, Qt::LeftButton);
        screen.rig().frozen([&] { screen.rig().mouse(QEvent::MouseMove, {100, 150}); });
        const QString log = screen.heard().join(", ");
        screen.rig().mouse(QEvent::MouseButtonRelease, {100, 150}, Qt::LeftButton);
        QCOMPARE(log, "down, move, canceled");
    }

    void aDestroyedStageReportsNoRoute()
    {
        Screen screen(Children{R"(
            Component { id: maker; Stage { anchors.fill: parent } }
            property Item inner: maker.createObject(root)
            Stage {
                width: 100; height: 100; z: 1; coversWindow: false
                InputProcessor { onTouchDown: { enabled = false; inner.destroy(); helper.call() } }
            })"});
        screen.evaluate("inner.routed.connect(() => log.say('routed'))");
        screen.setHelper([&] {
            screen.rig().settle();
            screen.rig().mouse(QEvent::MouseButtonPress, {200, 200}, Qt::LeftButton);
            screen.rig().mouse(QEvent::MouseButtonRelease, {200, 200}, Qt::LeftButton);
        });
        screen.tap({200, 200});
        QCOMPARE(screen.heard().join(", "), "routed");
        screen.tap({50, 50});
        QCOMPARE(screen.heard().join(", "), "");
    }

    void aListenerThatIsBeingDestroyedTakesNoFirstPress_data()
    {
        QTest::addColumn<QString>("container");
        QTest::newRow("alone") << "Item";
        QTest::newRow("in a group") << "ActorGroup";
    }

    void aListenerThatIsBeingDestroyedTakesNoFirstPress()
    {
        QFETCH(const QString, container);
        for (const int held : {0, 1}) {
            Screen screen(Children{QString(R"(Stage { id: stage; anchors.fill: parent }
                Component { id: maker; %1 { Repeater { model: 2; Actor {
                    x: index * 100; width: 100; height: 100
                    %2
                    InputListener { onTouchDown: event => event.handle(); onTouchCanceled: { enabled = false; helper.call() } }
                } } } }
                property Item pair: maker.createObject(stage))")
                                       .arg(container, notingListener)});
            screen.setHelper([&, first = true]() mutable {
                if (std::exchange(first, false))
                    screen.rig().touch(QEventPoint::Pressed, {{1, {150 - held * 100.0, 50}}});
            });
            screen.rig().touch(QEventPoint::Pressed, {{0, {50 + held * 100.0, 50}}});
            screen.evaluate("pair.destroy()");
            screen.rig().settle();
            const QString log = screen.heard().join(", ");
            QVERIFY(log.contains("down"));
            QCOMPARE(log.count("canceled"), log.count("down"));
            screen.rig().cancelTouch();
        }
    }
};

TOUCHSTAGE_SUITE(NestedLoops)
#include "tst_nestedloops.moc"
