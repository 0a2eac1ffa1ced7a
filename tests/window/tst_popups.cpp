// A Stage beside Qt Quick Controls' popups.
#include "screen.h"

using namespace touchstage::test;

class PopupsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aModalPopupSealsTheStage_data()
    {
        QTest::addColumn<QByteArray>("settings");
        QTest::newRow("with the focus") << QByteArray("focus: true");
        QTest::newRow("without the focus") << QByteArray("focus: false");
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        QTest::newRow("in a window of its own") << QByteArray("popupType: Popup.Window");
#endif
    }
    void aModalPopupSealsTheStage()
    {
        QFETCH(QByteArray, settings);
        Screen screen(R"(Stage {
            id: stage
            Layer { name: "layer"; priority: -1; swallowsTouches: false }
            Item {
                id: page; anchors.fill: parent; focus: true
                property bool blocked: Stage.blocked
                Keys.onPressed: log.say("key")
                DragHandler { target: null; onActiveChanged: if (active) log.say("drag") }
            }
            Popup { id: popup; x: 300; width: 50; height: 50; modal: true; closePolicy: Popup.NoAutoClose; )"
                      + settings + "} }");
        screen.press({50, 50});
        screen.run("popup.open()");
        screen.slide({50, 50}, {50, 250});
        screen.release({50, 250});
        QCOMPARE(screen.heard(), Lines({"layer down", "layer ModalOpened"}));
        screen.down(Device::Touch, {50, 50});
        screen.slide({50, 50}, {50, 250});
        screen.release({50, 250});
        screen.rig().keyClick(Qt::Key_A);
        QCOMPARE(screen.heard(), Lines());
        QVERIFY(screen.run("page.blocked && stage.modalDepth === 0").toBool());

        screen.run("popup.close()");
        QVERIFY(screen.run("!page.blocked").toBool());
        screen.rig().window().requestActivate();
        QTRY_VERIFY(screen.run("page.activeFocus").toBool());
        screen.tap({50, 50});
        QCOMPARE(screen.heard(), Lines({"layer down", "layer up"}));
    }

    void sealingCanBeSwitchedOff()
    {
        Screen screen(R"(Stage { id: stage; Item { id: page } Popup { id: popup; modal: true } })");
        QVERIFY(screen.run("popup.open(); page.Stage.blocked").toBool());
        QVERIFY(screen.run("stage.sealsPopups = false; !page.Stage.blocked").toBool());
    }

    void oneCancelMayOpenAPopupAndTheNextCloseIt()
    {
        Screen screen(R"(Stage {
            id: stage
            Layer { name: "layer"; onTouchCanceled: popup.visible = !popup.visible }
            Popup { id: popup; modal: true }
        })");
        screen.press({50, 50}, 0);
        screen.press({90, 90}, 1);
        screen.run("stage.cancelTouches()");
        screen.release({50, 50}, 0);
        screen.release({90, 90}, 1);
        QVERIFY(screen.run("!popup.visible").toBool());
        screen.tap({50, 50});
        QCOMPARE(screen.heard(), Lines({"layer down", "layer down", "layer Requested",
                                        "layer Requested", "layer down", "layer up"}));
    }

    void stepOneHearsPressesUnderAPopup()
    {
        Screen screen(R"(Stage {
            InputProcessor { onTouchDown: log.say("down"); onTouchUp: log.say("up") }
            Popup { id: popup; modal: true; width: 99; height: 99; Button { anchors.fill: parent; onClicked: log.say("click") } }
        })");
        screen.run("popup.open()");
        screen.tap({50, 50});
        QCOMPARE(screen.heard(), Lines({"down", "up", "click"}));
    }

    void aStageInsideAPopupIsNotSealedByIt()
    {
        Screen screen(R"(Item {
            Popup { id: popup; modal: true; width: 200; height: 200; Stage { anchors.fill: parent; Layer { name: "layer" } } }
        })");
        screen.run("popup.open()");
        screen.tap({100, 100});
        QCOMPARE(screen.heard(), Lines({"layer down", "layer up"}));
    }

    void popupsWorkInsideADialog_data()
    {
        Screen::addDevices();
    }
    void popupsWorkInsideADialog()
    {
        QFETCH(Device, device);
        Screen screen(R"(Stage {
            function centre(item) { return item.mapToItem(null, item.width / 2, item.height / 2) }
            StageDialog {
                id: dialog; y: 10; closePolicy: StageDialog.CloseOnTapOutside
                ComboBox { id: combo; model: ["a", "b", "c"]; ToolTip { id: tip; text: "tip" } }
                Menu { id: menu; MenuItem { id: entry; text: "x"; onTriggered: log.say("entry") } }
            }
        })");
        const auto tapOn = [&](const QString &item) {
            screen.tap(screen.run("centre(" + item + ")").toPointF(), device);
            screen.rig().settle();
        };
        screen.run("dialog.open()");
        for (const char *modal : {"false", "true"}) {
            screen.run(QString("combo.currentIndex = 0; combo.popup.modal = menu.modal = ")
                       + modal);
            tapOn("combo");
            tapOn("combo.popup.contentItem.itemAtIndex(2)");
            QCOMPARE(screen.run("combo.currentText").toString(), "c");
            screen.run("menu.open()");
            tapOn("entry");
            QCOMPARE(screen.heard(), Lines({"entry"}));
            QVERIFY(screen.run("dialog.opened").toBool());
            QTRY_VERIFY(screen.run("dialog.activeFocus").toBool());
        }
        screen.run("tip.open()");
        QVERIFY(screen.run("tip.opened && dialog.activeFocus").toBool());
    }

    void aModalClosesTheListsBeneathIt_data()
    {
        QTest::addColumn<bool>("modal");
        QTest::newRow("plain") << false;
        QTest::newRow("modal") << true;
    }
    void aModalClosesTheListsBeneathIt()
    {
        QFETCH(bool, modal);
        Screen screen(R"(Stage {
            ComboBox { id: combo; model: 3 }
            Popup { id: notice; closePolicy: Popup.NoAutoClose }
            StageDialog { id: dialog }
        })");
        screen.run(QString("notice.open(); combo.popup.modal = %1; combo.popup.open()").arg(modal));
        screen.run("dialog.open()");
        QVERIFY(
            screen.run("!combo.popup.visible && notice.visible && dialog.activeFocus").toBool());
    }

    void aDrawerIsSwipedOpenOnlyWithoutAModal_data()
    {
        QTest::addColumn<Device>("device");
        QTest::newRow("touch") << Device::Touch;
        QTest::newRow("mouse") << Device::Mouse;
    }
    void aDrawerIsSwipedOpenOnlyWithoutAModal()
    {
        QFETCH(Device, device);
        Screen screen(R"(ApplicationWindow {
            Drawer { id: drawer; width: 200; height: 300 }
            Stage { anchors.fill: parent; StageDialog { id: dialog } }
        })");
        const auto swipe = [&] {
            screen.down(device, {2, 100});
            screen.drag(device, {2, 100}, {250, 100});
            screen.up(device, {250, 100});
            screen.rig().settle();
            return screen.run("drawer.position").toReal();
        };
        screen.run("dialog.open()");
        QCOMPARE(swipe(), 0);
        screen.run("dialog.close()");
        QCOMPARE(swipe(), 1);
    }
};

TOUCHSTAGE_SUITE(PopupsTest)
#include "tst_popups.moc"
