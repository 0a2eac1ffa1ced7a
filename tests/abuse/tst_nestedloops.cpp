#include "sketch.h"

#include <QtTest/QTest>

using namespace touchstage::test;

// Handlers that spin an event loop, which brings further input while Qt is still delivering.
class NestedLoops : public QObject
{
    Q_OBJECT

    Hardware m_hardware;

private Q_SLOTS:
    void aDeletionThatWasPutOffWaitsForTheNextDeliveryToo()
    {
        Sketch sketch(m_hardware, R"(Stage {
            anchors.fill: parent
            InputProcessor { onKeyDown: helper.call() }
        })");
        const QPointer<QQuickItem> doomed = new QQuickItem(sketch.root.get());
        sketch.setHelper([&] {
            if (doomed)
                doomed->deleteLater();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            QCoreApplication::processEvents();
        });
        for (const Qt::Key code : {Qt::Key_A, Qt::Key_B}) {
            QKeyEvent key(QEvent::KeyPress, code, {});
            QCoreApplication::sendEvent(&sketch.rig->window(), &key);
            QVERIFY(doomed);
        }
        QTRY_VERIFY(!doomed);
    }

    void aPressBetweenADialogsLiftingAndItsShowingIsBlocked()
    {
        Sketch sketch(m_hardware, R"(MouseArea { anchors.fill: parent; onPressed: note("leaked") }
            Stage { anchors.fill: parent; onModalDepthChanged: helper.call(); StageDialog { id: dialog } })");
        sketch.setHelper([&] { sketch.tap({10, 10}); });
        sketch.run("dialog.open()");
        sketch.run("helper = { call() {} }");
        QCOMPARE(sketch.takeLog(), "");
    }

    void noHandlerRunsInTheDestructorOfAPopupsParent()
    {
        Sketch sketch(m_hardware, R"(Stage {
            anchors.fill: parent
            Item { Stage.onBlockedChanged: note(Stage.blocked) }
            Item { id: page; objectName: "page" }
            Controls.Popup { id: popup; parent: page; modal: true }
        })");
        sketch.run("popup.open()");
        delete sketch.root->findChild<QQuickItem *>("page");
        QCOMPARE(sketch.takeLog(), "true");
        sketch.rig->frame();
        QCOMPARE(sketch.takeLog(), "false");
    }

    void aModalThatAKeyOpensInANestedLoopCancelsStockItems()
    {
        Sketch sketch(m_hardware, R"(Stage {
            anchors.fill: parent
            MouseArea { anchors.fill: parent; onCanceled: note("canceled") }
            InputProcessor { onKeyDown: { dialog.open(); helper.call() } }
            StageDialog { id: dialog }
        })");
        sketch.setHelper([] { Rig::wait(5); });
        sketch.rig->touch(QEventPoint::Pressed, {{0, {10, 10}}});
        sketch.rig->keyClick(Qt::Key_A);
        const QString log = sketch.takeLog();
        sketch.rig->cancelTouch();
        QCOMPARE(log, "canceled");
    }

    void aStylusThatLiftsInsideItsOwnPressLetsGoWhileTheMouseIsDown()
    {
        Sketch sketch(m_hardware, QString(R"(Stage {
            anchors.fill: parent
            Actor { width: 100; height: 100; %1 InputListener { onTouchDown: helper.call() } }
        })")
                                      .arg(notingListener));
        sketch.setHelper([&] { sketch.rig->stylus({50, 50}, Rig::Tip::Hovering); });
        sketch.rig->mouse(QEvent::MouseButtonPress, {200, 200}, Qt::LeftButton);
        sketch.rig->stylus({50, 50}, Rig::Tip::Touching);
        const QString log = sketch.takeLog();
        sketch.rig->stylus({50, 50}, Rig::Tip::Hovering);
        sketch.rig->mouse(QEvent::MouseButtonRelease, {200, 200}, Qt::LeftButton);
        QCOMPARE(log, "down, lost");
    }

    void aStylusThatLiftsInsideAHandlerPressesNoMouseArea()
    {
        Sketch sketch(m_hardware, R"(Stage {
            anchors.fill: parent
            MouseArea { anchors.fill: parent; onPressed: note("pressed") }
            Item { anchors.fill: parent; PointHandler { onActiveChanged: if (active) { note("tip"); helper.call() } } }
        })");
        sketch.setHelper([&] { sketch.rig->stylus({50, 50}, Rig::Tip::Hovering); });
        sketch.rig->stylus({50, 50}, Rig::Tip::Touching);
        const QString log = sketch.takeLog();
        sketch.rig->stylus({50, 50}, Rig::Tip::Hovering);
        QCOMPARE(log, "tip");
    }

    void aStylusThatMovesInsideItsOwnPressIsPressedOnce()
    {
        Sketch sketch(m_hardware, QString(R"(Stage {
            anchors.fill: parent
            Actor { width: 100; height: 100; %1 InputListener { onTouchDown: { enabled = false; helper.call() } } }
        })")
                                      .arg(notingListener));
        sketch.setHelper([&] { sketch.rig->stylus({60, 60}, Rig::Tip::Touching); });
        sketch.rig->stylus({50, 50}, Rig::Tip::Touching);
        sketch.rig->stylus({60, 60}, Rig::Tip::Hovering);
        QCOMPARE(sketch.takeLog(), "down, move, up");
    }

    void aStylusThatMovesAndThenLiftsInsideItsOwnPressIsPressedOnce()
    {
        Sketch sketch(m_hardware, R"(MouseArea { anchors.fill: parent; onPressed: note("leaked") }
            Stage {
                anchors.fill: parent
                TouchLayer {
                    onTouchBegan: touch => { touch.claim(); note("began"); helper.call() }
                    onTouchMoved: { note("moved"); helper.call() }
                    onTouchCanceled: note("canceled")
                }
            })");
        Rig::Tip tip = Rig::Tip::Touching;
        sketch.setHelper([&] {
            sketch.rig->stylus({60, 60}, std::exchange(tip, Rig::Tip::Hovering));
        });
        sketch.rig->stylus({50, 50}, Rig::Tip::Touching);
        sketch.rig->stylus({60, 60}, Rig::Tip::Hovering);
        QCOMPARE(sketch.takeLog(), "began, moved, canceled");
    }

    void aTouchThatBeginsInsideTheLastReleaseStillEnds()
    {
        Sketch sketch(m_hardware, QString(R"(Stage {
            anchors.fill: parent
            Actor { width: 100; height: 100; ClickListener { onClicked: helper.call() } }
            Actor { x: 100; width: 100; height: 100; %1 }
        })")
                                      .arg(notingListener));
        sketch.setHelper([&] { sketch.rig->touch(QEventPoint::Pressed, {{0, {150, 50}}}); });
        sketch.tap({50, 50});
        sketch.rig->touch(QEventPoint::Released, {{0, {150, 50}}});
        QCOMPARE(sketch.takeLog(), "down, lost");
    }

    void aPressThatItsReleaseOvertookIsDropped()
    {
        Sketch sketch(m_hardware, QString(R"(Stage {
            anchors.fill: parent
            Actor { width: 100; height: 100; InputListener { onEntered: helper.call() } %1 }
        })")
                                      .arg(notingListener));
        sketch.setHelper([&] {
            sketch.rig->mouse(QEvent::MouseButtonRelease, {60, 60}, Qt::LeftButton);
        });
        sketch.rig->mouse(QEvent::MouseMove, {200, 200});
        sketch.rig->mouse(QEvent::MouseButtonPress, {50, 50}, Qt::LeftButton);
        QCOMPARE(sketch.takeLog(), "");

        sketch.rig->pause();
        sketch.rig->mouse(QEvent::MouseButtonPress, {50, 50}, Qt::LeftButton);
        sketch.rig->mouse(QEvent::MouseButtonRelease, {50, 50}, Qt::LeftButton);
        QCOMPARE(sketch.takeLog(), "down, up");
    }

    void aDelayedPressIsNotReplayedAfterItsFingerHasGone()
    {
        Sketch sketch(m_hardware, QString(R"(Stage {
            anchors.fill: parent
            InputProcessor { onTouchDown: { enabled = false; helper.call() } }
            Flickable {
                anchors.fill: parent; contentHeight: 900; pressDelay: 20
                Actor { width: 300; height: 300; %1 }
            }
        })")
                                      .arg(notingListener));
        sketch.setHelper([&] { sketch.rig->touch(QEventPoint::Released, {{0, {50, 50}}}); });
        sketch.rig->touch(QEventPoint::Pressed, {{0, {50, 50}}, {1, {250, 250}}});
        sketch.rig->touch(QEventPoint::Released, {{1, {250, 250}}});
        Rig::wait(60);
        const QString log = sketch.takeLog();
        QCOMPARE(log.count("down"), log.count("up") + log.count("lost") + log.count("canceled"));
    }

    void handlersThatGrabAfterANestedEventAreCanceledSafely()
    {
        Sketch sketch(m_hardware, R"(Stage {
            anchors.fill: parent
            Repeater {
                model: 8
                Item { anchors.fill: parent; TapHandler { onPressedChanged: if (!pressed) note("canceled") } }
            }
            Loader {
                id: top; anchors.fill: parent
                sourceComponent: Item { TapHandler { onPressedChanged: if (pressed) helper.call() } }
            }
            StageDialog { id: dialog }
        })");
        sketch.setHelper([&] { sketch.rig->mouse(QEvent::MouseMove, {200, 200}); });
        sketch.rig->touch(QEventPoint::Pressed, {{0, {50, 50}}});
        sketch.run("top.active = false");
        sketch.rig->settle();
        sketch.run("dialog.open()");
        QCOMPARE(sketch.takeLog().count("canceled"), 8);
        sketch.rig->touch(QEventPoint::Released, {{0, {50, 50}}});
    }

    void aHandlerThatGrabbedAfterANestedEventMayLetGoByItself()
    {
        Sketch sketch(m_hardware, R"(
            Item { anchors.fill: parent; TapHandler { onPressedChanged: note(pressed) } }
            Repeater { model: 8; Item { width: 100; height: 100; TapHandler {} } }
            Stage { width: 100; height: 100; InputProcessor { onTouchDown: helper.call() } }
            Item { width: 100; height: 100; TapHandler {} })");
        sketch.setHelper([&] { sketch.rig->mouse(QEvent::MouseMove, {200, 200}); });
        sketch.rig->touch(QEventPoint::Pressed, {{0, {50, 50}}});
        sketch.rig->touch(QEventPoint::Pressed, {{1, {200, 50}}});
        sketch.rig->touch(QEventPoint::Released, {{0, {50, 50}}, {1, {200, 50}}});
        QCOMPARE(sketch.takeLog(), "true, false");
    }

    void aFingerMayLiftInsideAStockItemsCancel()
    {
        Sketch sketch(m_hardware, R"(Stage {
            anchors.fill: parent
            MouseArea { width: 100; height: 100; onCanceled: { note("canceled"); helper.call() } }
            StageDialog { id: dialog }
        })");
        sketch.setHelper([&] { sketch.rig->touch(QEventPoint::Released, {{0, {250, 250}}}); });
        sketch.rig->touch(QEventPoint::Pressed, {{0, {250, 250}}});
        sketch.rig->touch(QEventPoint::Pressed, {{1, {50, 50}}});
        sketch.run("dialog.open()");
        sketch.rig->touch(QEventPoint::Released, {{1, {50, 50}}});
        QCOMPARE(sketch.takeLog(), "canceled");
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
        Sketch sketch(m_hardware, R"(Stage {
            anchors.fill: parent
            Item {
                anchors.fill: parent
                DragHandler { target: null; onActiveChanged: note(active ? "drag" : "drop") }
                Actor {
                    anchors.fill: parent
                    InputListener {
                        onTouchDown: event => event.handle()
                        onTouchUp: note("up")
                        onTouchCanceled: event => { note(event.cancelReason === Stage.Stolen ? "stolen" : "canceled"); helper.call() }
                    }
                }
            }
        })");
        const auto send = [&](QEventPoint::State state, QPointF at) {
            if (touches)
                return sketch.rig->touch(state, {{0, at}});
            if (state == QEventPoint::Updated)
                return sketch.rig->mouse(QEvent::MouseMove, at);
            sketch.rig->mouse(state == QEventPoint::Pressed ? QEvent::MouseButtonPress
                                                            : QEvent::MouseButtonRelease,
                              at, Qt::LeftButton);
        };
        sketch.setHelper([&] {
            send(lifts ? QEventPoint::Released : QEventPoint::Updated, {150, 50});
        });
        send(QEventPoint::Pressed, {50, 50});
        send(QEventPoint::Updated, {100, 50});
        QCoreApplication::processEvents();
        const QString early = sketch.takeLog();
        if (!lifts)
            send(QEventPoint::Released, {150, 50});
        QCOMPARE(early, lifts ? "drag, stolen, drop" : "drag, stolen");
        QCOMPARE(sketch.takeLog(), lifts ? "" : "drop");
    }

    void aHandlersTheftIsToldBeforeTheNextEvent()
    {
        Sketch sketch(m_hardware, QString(R"(Stage {
            anchors.fill: parent
            Item { anchors.fill: parent; DragHandler { target: null } Actor { anchors.fill: parent; %1 } }
        })")
                                      .arg(notingListener));
        sketch.rig->touch(QEventPoint::Pressed, {{0, {50, 50}}});
        sketch.rig->touch(QEventPoint::Updated, {{0, {100, 50}}});
        sketch.rig->frozen([&] { sketch.rig->touch(QEventPoint::Released, {{0, {100, 50}}}); });
        QCOMPARE(sketch.takeLog(), "down, move, canceled");

        sketch.rig->mouse(QEvent::MouseButtonPress, {50, 150}, Qt::LeftButton);
        sketch.rig->frozen([&] { sketch.rig->mouse(QEvent::MouseMove, {100, 150}); });
        const QString log = sketch.takeLog();
        sketch.rig->mouse(QEvent::MouseButtonRelease, {100, 150}, Qt::LeftButton);
        QCOMPARE(log, "down, move, canceled");
    }

    void aDestroyedStageReportsNoRoute()
    {
        Sketch sketch(m_hardware, R"(
            Component { id: maker; Stage { anchors.fill: parent } }
            property Item inner: maker.createObject(root)
            Stage {
                width: 100; height: 100; z: 1
                InputProcessor { onTouchDown: { enabled = false; inner.destroy(); helper.call() } }
            })");
        sketch.run("inner.routed.connect(() => note('routed'))");
        sketch.setHelper([&] {
            sketch.rig->settle();
            sketch.rig->mouse(QEvent::MouseButtonPress, {200, 200}, Qt::LeftButton);
            sketch.rig->mouse(QEvent::MouseButtonRelease, {200, 200}, Qt::LeftButton);
        });
        sketch.tap({200, 200});
        QCOMPARE(sketch.takeLog(), "routed");
        sketch.tap({50, 50});
        QCOMPARE(sketch.takeLog(), "");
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
            Sketch sketch(m_hardware, QString(R"(Stage { id: stage; anchors.fill: parent }
                Component { id: maker; %1 { Repeater { model: 2; Actor {
                    x: index * 100; width: 100; height: 100
                    %2
                    InputListener { onTouchDown: event => event.handle(); onTouchCanceled: { enabled = false; helper.call() } }
                } } } }
                property Item pair: maker.createObject(stage))")
                                          .arg(container, notingListener));
            sketch.setHelper([&, first = true]() mutable {
                if (std::exchange(first, false))
                    sketch.rig->touch(QEventPoint::Pressed, {{1, {150 - held * 100.0, 50}}});
            });
            sketch.rig->touch(QEventPoint::Pressed, {{0, {50 + held * 100.0, 50}}});
            sketch.run("pair.destroy()");
            sketch.rig->settle();
            const QString log = sketch.takeLog();
            QVERIFY(log.contains("down"));
            QCOMPARE(log.count("canceled"), log.count("down"));
            sketch.rig->cancelTouch();
        }
    }
};

QTEST_MAIN(NestedLoops)
#include "tst_nestedloops.moc"
