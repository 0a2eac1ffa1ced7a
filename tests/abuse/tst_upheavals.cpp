// What random sequences have found, each in its shortest form.

#include "sketch.h"

#include <QtTest/QTest>

using namespace touchstage::test;

namespace {

constexpr char coveringStage[] = R"(Stage {
    id: stage
    anchors.fill: parent
    coversWindow: true
    StageDialog {
        id: dialog
        width: 300; height: 300
        Actor {
            anchors.fill: parent
            focus: true
            ClickListener { onClicked: note("clicked"); onCanceled: dialog.close() }
        }
    }
    Controls.Popup { id: popup; modal: true }
})";

} // namespace

class Upheavals : public QObject
{
    Q_OBJECT

    Hardware m_hardware;

private Q_SLOTS:
    void aWindowMayGoWhileAModalCoversIt_data()
    {
        QTest::addColumn<QString>("modal");
        QTest::newRow("dialog") << "dialog";
        QTest::newRow("popup") << "popup";
    }

    void aWindowMayGoWhileAModalCoversIt()
    {
        QFETCH(QString, modal);
        Sketch sketch(m_hardware, coveringStage);
        sketch.run(modal + ".open()");
        sketch.rig->touch(QEventPoint::Pressed, {{0, {150, 150}}});
        sketch.rig.reset();

        sketch.rig = std::make_unique<Rig>(m_hardware, QSize(300, 300));
        sketch.rig->cancelTouch();
        sketch.root->setParentItem(sketch.rig->window().contentItem());
        sketch.run("popup.close(); dialog.open()");
        sketch.rig->settle();
        sketch.tap({150, 150});
        QCOMPARE(sketch.takeLog(), "clicked");
    }

    void aWindowMayGoUnderAFinger_data()
    {
        QTest::addColumn<QString>("script");
        QTest::newRow("dialog") << "dialog.open()";
        QTest::newRow("popup over a dialog") << "dialog.open(); popup.open()";
    }

    void aWindowMayGoUnderAFinger()
    {
        QFETCH(QString, script);
        Sketch sketch(m_hardware, R"(Stage {
            anchors.fill: parent
            Item { focus: true }
            Controls.Popup { id: popup; modal: true; focus: true }
            Item { StageDialog { id: dialog; onClosed: note("closed") } }
        })");
        sketch.run(script);
        sketch.rig->touch(QEventPoint::Pressed, {{0, {150, 150}}});
        sketch.rig.reset();

        sketch.rig = std::make_unique<Rig>(m_hardware, QSize(300, 300));
        sketch.rig->cancelTouch();
        sketch.run("dialog.close()");
        QCOMPARE(sketch.takeLog(), "closed");
    }

    void aModalThatCoversTheWindowFollowsItsStageToAnother()
    {
        Sketch sketch(m_hardware, coveringStage);
        sketch.run("dialog.owner = null; dialog.open()");
        const auto first =
            std::exchange(sketch.rig, std::make_unique<Rig>(m_hardware, QSize(300, 300)));
        sketch.root->setParentItem(sketch.rig->window().contentItem());
        sketch.rig->settle();
        sketch.tap({150, 150});
        QCOMPARE(sketch.takeLog(), "clicked");
    }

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

    void aWindowThatAStageLeavesKeepsNoFocusOnIt()
    {
        Sketch sketch(m_hardware, R"(Stage {
            anchors.fill: parent
            StageDialog { id: dialog; owner: null }
            Item { id: field; onActiveFocusChanged: if (!activeFocus) dialog.open() }
        })");
        sketch.run("field.forceActiveFocus()");
        sketch.root->setParentItem(nullptr);
        const QQuickItem *focus = sketch.rig->window().activeFocusItem();
        QVERIFY(!focus || focus->window() == &sketch.rig->window());
    }

    void aCancelMayMoveTheFocusWhileTheStageChangesWindows()
    {
        QQuickWindow other;
        Sketch sketch(m_hardware, R"(Stage {
            anchors.fill: parent
            TouchLayer {
                onTouchBegan: touch => touch.claim()
                onTouchCanceled: { note("canceled"); field.forceActiveFocus() }
            }
            Item { id: field; objectName: "field" }
        })");
        sketch.rig->touch(QEventPoint::Pressed, {{0, {50, 50}}});
        sketch.root->setParentItem(other.contentItem());
        QCOMPARE(sketch.takeLog(), "canceled");
        QCOMPARE(sketch.rig->window().contentItem()->scopedFocusItem(), nullptr);
        QCOMPARE(other.contentItem()->scopedFocusItem(),
                 sketch.root->findChild<QQuickItem *>("field"));
        sketch.rig->cancelTouch();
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

    void aPopupInADialogThatCoversTheWindowMayChangeWindows()
    {
        QTest::failOnWarning(QRegularExpression("different windows"));
        QQuickWindow other;
        Sketch sketch(m_hardware, R"(Stage {
            anchors.fill: parent; coversWindow: true
            StageDialog { id: dialog; Item { Controls.Popup { id: popup; modal: true } } }
        })");
        sketch.run("dialog.open(); popup.open()");
        for (QQuickWindow *window : {&other, &sketch.rig->window(), &other}) {
            sketch.root->setParentItem(window->contentItem());
            sketch.rig->settle();
            QCOMPARE(sketch.run("dialog.Window.window").value<QObject *>(), window);
        }
    }

    void aModalWindowGoesWithAParentThatIsDeleted()
    {
        Sketch sketch(m_hardware, R"(Stage {
            id: stage; anchors.fill: parent
            Item { id: page; objectName: "page" }
            StageWindow { id: window; parent: page; modal: true }
        })");
        QCOMPARE(sketch.run("stage.modalDepth"), 1);
        delete sketch.root->findChild<QQuickItem *>("page");
        QCOMPARE(sketch.run("stage.modalDepth"), 0);
        sketch.rig->settle();
        QCOMPARE(sketch.run("stage.modalDepth"), 0);
    }

    void aDialogThatOpensInMidMoveLeavesBothWindowsTheirFocus()
    {
        QQuickWindow other;
        QQuickItem field(other.contentItem());
        field.setFocus(true);
        Sketch sketch(m_hardware, R"(Item { onWindowChanged: window => window || dialog.open() }
            Stage { anchors.fill: parent; StageDialog { id: dialog; modal: false; owner: null } })");
        sketch.root->setParentItem(other.contentItem());
        QVERIFY(sketch.run("dialog.opened").toBool());
        QCOMPARE(sketch.rig->window().contentItem()->scopedFocusItem(), nullptr);
        QCOMPARE(other.contentItem()->scopedFocusItem(), &field);
    }

    void aStockItemThatLeavesWithItsStageLosesItsFinger()
    {
        QQuickWindow other;
        Sketch sketch(m_hardware, R"(Stage {
            anchors.fill: parent
            MouseArea { anchors.fill: parent; onPositionChanged: note("move"); onCanceled: note("canceled") }
        })");
        sketch.rig->touch(QEventPoint::Pressed, {{0, {50, 50}}});
        sketch.root->setParentItem(other.contentItem());
        sketch.rig->touch(QEventPoint::Updated, {{0, {90, 90}}});
        sketch.rig->touch(QEventPoint::Released, {{0, {90, 90}}});
        QCOMPARE(sketch.takeLog(), "canceled");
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

    void aDialogOpensAgainAfterItsParentWasDeleted()
    {
        Sketch sketch(m_hardware, R"(Stage {
            id: stage; anchors.fill: parent
            StageDialog { id: outer; StageDialog { id: dialog } }
            Item { id: page; objectName: "page" }
        })");
        sketch.run("dialog.parent = page; dialog.open()");
        delete sketch.root->findChild<QQuickItem *>("page");
        QCOMPARE(sketch.run("stage.modalDepth"), 0);
        sketch.run("dialog.parent = stage; dialog.open()");
        QCOMPARE(sketch.run("stage.modalDepth"), 1);
    }

    void aModalCoversItsWindowAsSoonAsItIsBack()
    {
        QQuickWindow tiny;
        tiny.resize(10, 10);
        Sketch sketch(m_hardware, R"(MouseArea { anchors.fill: parent; onPressed: note("leaked") }
            Stage { anchors.fill: parent; coversWindow: true; StageDialog { id: dialog } })");
        sketch.run("dialog.open()");
        sketch.root->setParentItem(tiny.contentItem());
        Q_EMIT sketch.rig->window().afterAnimating();
        sketch.root->setParentItem(sketch.rig->window().contentItem());
        sketch.rig->frozen([&] { sketch.tap({50, 50}); });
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

QTEST_MAIN(Upheavals)
#include "tst_upheavals.moc"
