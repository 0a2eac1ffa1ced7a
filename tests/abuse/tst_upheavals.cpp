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
            Item { id: field }
        })");
        sketch.rig->touch(QEventPoint::Pressed, {{0, {50, 50}}});
        sketch.root->setParentItem(other.contentItem());
        QCOMPARE(sketch.takeLog(), "canceled");
        QVERIFY(sketch.run("field.focus").toBool());
        sketch.root->setParentItem(sketch.rig->window().contentItem());
        QCOMPARE(other.contentItem()->scopedFocusItem(), nullptr);
        sketch.rig->cancelTouch();
    }

    void aCancelMayMoveAStageThatIsBeingDestroyed()
    {
        QQuickWindow other;
        Sketch sketch(m_hardware, R"(MouseArea { anchors.fill: parent; onClicked: note("clicked") }
            Stage { width: 10; height: 10 }
            Stage { id: stage; objectName: "stage"; anchors.fill: parent }
            TouchLayer {
                Component.onCompleted: parent = stage.contentItem
                onTouchBegan: touch => touch.claim()
                onTouchCanceled: { note("canceled"); helper.call() }
            })");
        sketch.setHelper([&] {
            sketch.root->setParentItem(other.contentItem());
            sketch.root->setParentItem(sketch.rig->window().contentItem());
        });
        sketch.rig->touch(QEventPoint::Pressed, {{0, {50, 50}}});
        delete sketch.root->findChild<QQuickItem *>("stage");
        sketch.rig->touch(QEventPoint::Released, {{0, {50, 50}}});
        sketch.tap({50, 50});
        QCOMPARE(sketch.takeLog(), "canceled, clicked");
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

    void aModalWindowGoesWithAParentThatIsDeletedWhileItIsLifted()
    {
        Sketch sketch(m_hardware, R"(Stage {
            id: stage; anchors.fill: parent
            Item { id: page; objectName: "page" }
            StageWindow { id: window; parent: page; onParentChanged: if (modal) helper.call() }
        })");
        sketch.setHelper([&] { delete sketch.root->findChild<QQuickItem *>("page"); });
        sketch.run("window.parent = page; window.modal = true");
        sketch.rig->settle();
        QCOMPARE(sketch.run("stage.modalDepth"), 0);
    }

    void aHandlerMayUndoTheHidingOrShowingOfAStage_data()
    {
        QTest::addColumn<QString>("watched");
        QTest::addColumn<QString>("visible");
        QTest::addColumn<QString>("covers");
        for (const char *watched : {"sibling", "page", "window", "content", "dialog"}) {
            for (const char *visible : {"true", "false"}) {
                for (const char *covers : {"true", "false"}) {
                    QTest::addRow("%s, visible %s, coversWindow %s", watched, visible, covers)
                        << watched << visible << covers;
                }
            }
        }
    }

    void aHandlerMayUndoTheHidingOrShowingOfAStage()
    {
        QFETCH(QString, watched);
        QFETCH(QString, visible);
        QFETCH(QString, covers);
        Sketch sketch(m_hardware, QString(R"(Item { id: sibling }
            Stage {
                id: stage; anchors.fill: parent; coversWindow: %3
                Item {
                    id: page
                    StageWindow { id: window; modal: true; Item { id: content } StageWindow { modal: true } }
                }
                StageDialog { id: dialog }
            }
            function undo() {
                if (%1.visible !== %2)
                    return
                %1.visibleChanged.disconnect(undo)
                root.visible = !root.visible
            })")
                                      .arg(watched, visible, covers));
        sketch.run("dialog.open();" + watched + ".visibleChanged.connect(undo)");
        sketch.run("for (const shown of [false, true, false, true]) root.visible = shown");
        sketch.rig->settle();
        QCOMPARE(sketch.run("stage.modalDepth - dialog.visible"), 2);
        sketch.run("dialog.close(); window.visible = false");
        QCOMPARE(sketch.run("stage.modalDepth"), 0);
    }

    void aDialogMayOpenAsItsStageLosesItsWindow()
    {
        Sketch sketch(m_hardware, R"(Stage {
            id: stage; anchors.fill: parent
            Item { onWindowChanged: window => window || dialog.open() }
            StageDialog { id: dialog; owner: null; onOpened: note("opened") }
        })");
        sketch.run("stage.parent = null");
        QCOMPARE(sketch.takeLog(), "opened");
    }

    void aModalWindowThatAHandlerMovesOnItsWayStillBlocks_data()
    {
        QTest::addColumn<QString>("script");
        QTest::newRow("down")
            << "window.modal = true; window.visibleChanged.connect(move); page.visible = false";
        QTest::newRow("up")
            << "window.parentChanged.connect(move); window.modal = true; page.visible = false";
    }

    void aModalWindowThatAHandlerMovesOnItsWayStillBlocks()
    {
        QFETCH(QString, script);
        Sketch sketch(m_hardware, R"(Stage {
                id: stage; anchors.fill: parent
                MouseArea { anchors.fill: parent; onPressed: note("leaked") }
                Item { id: other }
                Item { id: page; StageWindow { id: window; width: 50; height: 50 } }
            }
            function move() {
                window.visibleChanged.disconnect(move)
                window.parentChanged.disconnect(move)
                window.parent = other
            })");
        sketch.run(script);
        sketch.tap({200, 200});
        QCOMPARE(sketch.run("window.visible && stage.topModal === window"), true);
        QCOMPARE(sketch.takeLog(), "");
    }

    void aHiddenStageThatCoveredItsWindowClosesItsDialogs()
    {
        Sketch sketch(m_hardware, R"(Stage {
            id: stage; anchors.fill: parent; coversWindow: true
            Item { id: field; objectName: "field"; focus: true }
            Item { StageDialog { id: lower } }
            StageDialog { id: upper; owner: null }
        })");
        sketch.run("lower.open(); upper.open(); stage.visible = false; stage.visible = true");
        sketch.rig->settle();
        QCOMPARE(sketch.run("stage.modalDepth"), 0);
        QCOMPARE(sketch.rig->window().contentItem()->scopedFocusItem(),
                 sketch.root->findChild<QQuickItem *>("field"));
    }

    void aHandlerMayHideTheStageWhileAWindowIsDeleted()
    {
        Sketch sketch(m_hardware, R"(Stage {
            id: stage; anchors.fill: parent
            onModalDepthChanged: if (!modalDepth) visible = false
            StageWindow { id: page; objectName: "page" }
            StageDialog { id: dialog }
        })");
        sketch.run("dialog.parent = page; dialog.open()");
        delete sketch.root->findChild<QQuickItem *>("page");
        QCOMPARE(sketch.run("stage.visible"), false);
    }

    void aModalWindowWithTheFocusMayBeShownByMovingItsPage()
    {
        Sketch sketch(m_hardware, R"(Stage {
            id: stage; anchors.fill: parent
            FocusScope {
                visible: false
                Item { id: page; StageWindow { id: window; objectName: "window"; modal: true; focus: true } }
            }
        })");
        sketch.run("page.parent = stage.contentItem");
        QCOMPARE(sketch.run("stage.modalDepth"), 1);
        QVERIFY(sketch.run("window.activeFocus").toBool());
        QCOMPARE(sketch.rig->window().contentItem()->scopedFocusItem(),
                 sketch.root->findChild<QQuickItem *>("window"));
    }

    void aDialogMayCloseAsItIsGivenAParent()
    {
        Sketch sketch(m_hardware, R"(Stage {
            id: stage; anchors.fill: parent
            Item { id: page }
            Item {
                id: other
                StageDialog { id: dialog; Item { focus: true; onActiveFocusChanged: activeFocus || dialog.close() } }
            }
        })");
        sketch.run("dialog.open(); dialog.parent = page");
        QCOMPARE(
            sketch.run("[stage.modalDepth, page.children.length, other.children.length].join()"),
            "0,1,0");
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

    void aFlickableThatLeavesTheWindowWithADelayedPressLosesItsFinger()
    {
        Sketch sketch(m_hardware, R"(Stage {
            id: stage; anchors.fill: parent
            MouseArea { anchors.fill: parent; onClicked: note("clicked") }
            Flickable {
                id: view; anchors.fill: parent; contentHeight: 900; pressDelay: 100000
                MouseArea { width: 300; height: 900; onPressed: note("pressed") }
            }
        })");
        sketch.rig->touch(QEventPoint::Pressed, {{0, {50, 50}}});
        sketch.run("view.parent = null");
        sketch.rig->touch(QEventPoint::Released, {{0, {50, 50}}});
        sketch.tap({50, 50});
        QCOMPARE(sketch.takeLog(), "clicked");

        sketch.run("view.parent = stage.contentItem");
        sketch.rig->mouse(QEvent::MouseButtonPress, {50, 50}, Qt::LeftButton);
        sketch.run("view.parent = null");
        sketch.rig->mouse(QEvent::MouseButtonRelease, {50, 50}, Qt::LeftButton);
        sketch.tap({50, 50});
        QCOMPARE(sketch.takeLog(), "clicked");
    }

    void anActorIsCanceledWhileTheStockItemThatItVisitsIsStillWhole()
    {
        Sketch sketch(m_hardware, QString(R"(Stage { id: stage; anchors.fill: parent }
            Component { id: maker; Flickable { width: 300; height: 300; contentHeight: 900 } }
            Actor { id: actor; width: 100; height: 100; %1
                InputListener { onTouchDown: event => event.handle(); onTouchCanceled: helper.call() }
            })")
                                      .arg(notingListener));
        const auto *view = sketch.run("maker.createObject(stage)").value<QObject *>();
        sketch.run("actor.parent = stage.contentItem.children[0].contentItem");
        bool wasWhole = false;
        sketch.setHelper([&] { wasWhole = view->inherits("QQuickFlickable"); });
        sketch.rig->touch(QEventPoint::Pressed, {{0, {50, 50}}});
        sketch.run("stage.contentItem.children[0].destroy()");
        sketch.rig->settle();
        sketch.rig->touch(QEventPoint::Released, {{0, {50, 50}}});
        QCOMPARE(sketch.takeLog(), "down, canceled");
        QVERIFY(wasWhole);
    }

    void aDialogOpensAgainAfterItsParentWasDeleted()
    {
        Sketch sketch(m_hardware, R"(Stage {
            id: stage; anchors.fill: parent
            StageDialog { id: dialog }
            StageWindow { id: page; objectName: "page" }
        })");
        sketch.run("dialog.parent = page; dialog.open()");
        delete sketch.root->findChild<QQuickItem *>("page");
        QCOMPARE(sketch.run("stage.modalDepth"), 0);
        sketch.run("dialog.owner = null; dialog.open()");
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

    // Not by refilling a ListModel at once, which crashes a plain Repeater too.
    void aDelegateThatIsCanceledAsItGoesMayChangeTheModel_data()
    {
        QTest::addColumn<QString>("model");
        QTest::addColumn<QString>("change");
        QTest::newRow("a bound number") << "size"
                                        << "--size";
        QTest::newRow("a bound array") << "Array(size).fill(0)"
                                       << "--size";
        QTest::newRow("a row removed") << "list"
                                       << "list.remove(list.count - 1)";
        QTest::newRow("a list refilled later")
            << "list"
            << "if (list.count === 3) list.remove(2);"
               "else Qt.callLater(() => { list.clear(); list.append([{a: 1}, {a: 2}]) })";
    }

    void aDelegateThatIsCanceledAsItGoesMayChangeTheModel()
    {
        QFETCH(QString, model);
        QFETCH(QString, change);
        Sketch sketch(m_hardware, QString(R"(property int size: 3
            function change() { %2 }
            ListModel { id: list; ListElement { a: 1 } ListElement { a: 2 } ListElement { a: 3 } }
            Stage {
                anchors.fill: parent
                Repeater {
                    model: %1
                    Actor { width: 100; height: 100; %3 InputListener { onTouchDown: event => event.handle(); onTouchCanceled: change() } }
                }
            })")
                                      .arg(model, change, notingListener));
        sketch.rig->touch(QEventPoint::Pressed, {{0, {50, 50}}});
        sketch.run("change()");
        sketch.rig->touch(QEventPoint::Released, {{0, {50, 50}}});
        sketch.rig->settle();
        sketch.tap({50, 50});
        QCOMPARE(sketch.takeLog(), "down, canceled, down, up");
    }

    void aModalThatOutlastsTheHidingOfItsStageIsAnnouncedAgain()
    {
        Sketch sketch(m_hardware, R"(Stage {
            id: stage; anchors.fill: parent; coversWindow: true
            Actor { id: witness; readonly property bool blocked: Stage.blocked }
            StageWindow { modal: true }
            StageWindow { onVisibleChanged: if (!visible) stage.coversWindow = false }
        })");
        sketch.run("stage.visible = false; note(witness.blocked)");
        sketch.run("stage.visible = true; note(witness.blocked)");
        QCOMPARE(sketch.takeLog(), "false, true");
    }

    void aTapHandlerMayOpenADialogAsTwoFingersLift()
    {
        Sketch sketch(m_hardware, R"(Stage {
            anchors.fill: parent
            Item { width: 100; height: 100; TapHandler { onTapped: dialog.open() } }
            StageDialog { id: dialog }
        })");
        sketch.rig->touch(QEventPoint::Pressed, {{0, {200, 200}}, {1, {200, 50}}});
        sketch.rig->touch(QEventPoint::Updated, {{1, {60, 50}}});
        sketch.rig->touch(QEventPoint::Pressed, {{2, {50, 50}}});
        sketch.rig->touch(QEventPoint::Released, {{0, {200, 200}}});
        sketch.rig->touch(QEventPoint::Released, {{1, {60, 50}}, {2, {50, 50}}});
        QVERIFY(sketch.run("dialog.visible").toBool());
    }

    void aGroupOutlivesThePageThatCreatedIt()
    {
        Sketch sketch(m_hardware, QString(R"(Stage { id: stage; anchors.fill: parent }
            Loader { id: page; sourceComponent: Item { property Component maker: ActorGroup {} } }
            Component { id: actor; Actor { width: 100; height: 100; %1 } })")
                                      .arg(notingListener));
        sketch.run("actor.createObject(page.item.maker.createObject(stage)); page.active = false");
        sketch.rig->settle();
        sketch.tap({50, 50});
        QCOMPARE(sketch.takeLog(), "down, up");
    }
};

QTEST_MAIN(Upheavals)
#include "tst_upheavals.moc"
