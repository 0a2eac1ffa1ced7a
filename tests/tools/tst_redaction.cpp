// What stays out of a recording, and what stays in beside a secret.
#include "desk.h"
#include "suite.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace touchstage::test;

namespace {

const QString openPad = "Actor { width: 100; height: 100; ClickListener {} }\n";

} // namespace

class Redaction : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { QTest::failOnWarning(QRegularExpression(".*")); }

    void whatIsTypedIsMasked()
    {
        Desk desk("TextInput { id: field; focus: true }");
        desk.type("Hi é7");
        Desk::input().key(desk.window(), true, Qt::Key_Return, 0, "\r");
        Desk::input().key(desk.window(), true, Qt::Key_S, 0, "s", false, Qt::ControlModifier);
        QList<int> keys;
        for (const QJsonObject &line : linesOf(desk.save()).mid(1, 14)) {
            QVERIFY(line["masked"].toBool() != line.contains("key"));
            if (line["action"] == "press" && line["key"] != Qt::Key_Shift)
                keys.append(line["key"].toInt());
            if (line["masked"].toBool())
                QCOMPARE(line.keys(), QStringList({"action", "masked", "t", "type"}));
        }
        QCOMPARE(keys, QList<int>({0, 0, 0, 0, 0, Qt::Key_Return, Qt::Key_S}));
    }

    void recordsTextKeepsAllButPasswordsAndSensitiveItems()
    {
        const QString fields = R"(
            TextInput { id: name; focus: true }
            TextInput { id: password; echoMode: TextInput.Password; visible: activeFocus }
            Item { Stage.sensitive: true; TextInput { id: card } })";
        Desk desk(fields);
        desk.run("recorder.recordsText = true");
        for (const auto &[field, text] :
             {std::pair("name", "Ann"), {"password", "Zq 9"}, {"card", "42"}, {"name", "a"}}) {
            desk.run(QString("%1.forceActiveFocus()").arg(field));
            desk.type(text);
        }
        QCOMPARE(desk.run("[name.text, password.text, card.text].join()"), "Anna,Zq 9,42");
        const QString file = desk.save();
        const auto isShift = [](const QJsonObject &line) { return line["key"] == Qt::Key_Shift; };
        const QList<QJsonObject> lines = linesOf(file);
        QCOMPARE(std::count_if(lines.begin(), lines.end(), isShift), 2); // for the A
        Desk again(fields);
        again.replay(file);
        QCOMPARE(again.run("[name.text, password.text, card.text].join()"), "Anna,,");
    }

    void nothingTellsWhereASecretWasEntered_data()
    {
        QTest::addColumn<QString>("content");
        const QString key = "MouseArea { id: seven; x: 200; width: 200; height: 200 }";
        QTest::newRow("sensitive")
            << "Item { x: 200; width: 200; height: 200; Stage.sensitive: true }";
        QTest::newRow("overflowing") << "Item { Stage.sensitive: true; " + key + "}";
        QTest::newRow("a sensitive Popup")
            << "Popup { visible: true; padding: 0; Stage.sensitive: true; width: 400; height: 200\n"
                   + key + "}";
        QTest::newRow("a Popup in a sensitive item")
            << "Item { Stage.sensitive: true; Popup { visible: true; x: 200; width: 200\n"
               "height: 200 } }";
        QTest::newRow("a dialog in a sensitive item")
            << "Item { Stage.sensitive: true; StageDialog { width: 380; height: 280\n"
               "Component.onCompleted: open() } }";
        QTest::newRow("a password has the focus")
            << "TextField { focus: true; readOnly: true; echoMode: TextInput.Password }" + key;
        Desk::write("InputPanel.qml", "import QtQuick\nItem { property Item keyboard }");
        QTest::newRow("the on-screen keyboard")
            << "Loader { x: 200; width: 200; height: 200; source: 'InputPanel.qml' }";
    }

    void nothingTellsWhereASecretWasEntered()
    {
        QFETCH(const QString, content);
        Desk desk(content);
        desk.touch("p", 277, 77);
        desk.touch("m", 278, 77);
        desk.touch("r", 278, 77);
        desk.click(277, 77);
        Desk::input().wheel(desk.window(), "mouse", 277, 77, 0, 60, Qt::NoScrollPhase);
        for (const int buttons : {0, 1, 0})
            Desk::input().tablet(desk.window(), "pen", 277, 77, buttons);
        const QString file = desk.save();
        QCOMPARE(outlineOf(file), "secret");
        for (const QJsonObject &line : linesOf(file).mid(1))
            QCOMPARE(line.keys(), QStringList({"t", "type"}));
    }

    void theMnemonicsOfASensitiveKeypadAreLeftOut()
    {
        Desk desk(R"(Row { Stage.sensitive: true; Button { text: "&1" } })");
        for (const bool down : {true, false})
            Desk::input().key(desk.window(), down, Qt::Key_1, 0, "1", false, Qt::AltModifier);
        QCOMPARE(outlineOf(desk.save()), "secret");
    }

    void aFingerBesideAPinPadIsKeptButNotFollowedOntoIt()
    {
        Desk desk(openPad + R"(
            Item { x: 200; width: 200; height: 200; Stage.sensitive: true }
            Item { anchors.fill: parent; visible: false; Stage.sensitive: true }
            Popup { Stage.sensitive: true })");
        desk.touch("p", 10, 10);
        desk.tap(277, 77);
        desk.touch("m", 277, 77);
        desk.touch("r", 277, 77);
        const QString file = desk.save();
        QCOMPARE(outlineOf(file), "touch press, secret, touch release");
        QCOMPARE(linesOf(file).last()["points"][0]["x"], 10);
    }

    void whatIsHiddenOrCoveredCountsForNothing_data()
    {
        QTest::addColumn<QString>("script");
        QTest::newRow("hidden") << "login.visible = false";
        QTest::newRow("faded") << "login.opacity = 0";
        QTest::newRow("slid away") << "login.x = -400";
        QTest::newRow("clipped away") << "login.clip = true";
        QTest::newRow("beneath a page") << "page.visible = true; page.forceActiveFocus()";
        QTest::newRow("beneath a dialog") << "dialog.open()";
        QTest::newRow("beneath a popup") << "popup.open()";
        QTest::newRow("beneath an opaque Actor") << "lid.visible = true; lid.forceActiveFocus()";
    }

    void whatIsHiddenOrCoveredCountsForNothing()
    {
        QFETCH(const QString, script);
        Desk desk(R"(
            Item { id: login
                TextField { id: pin; x: 200; focus: true; echoMode: TextInput.Password }
                Item { x: 200; y: 100; width: 99; height: 99; Stage.sensitive: true } }
            Rectangle { id: page; anchors.fill: parent; visible: false }
            Actor { id: lid; anchors.fill: parent; opaque: true; visible: false }
            StageDialog { id: dialog; width: 380; height: 280; MouseArea { anchors.fill: parent } }
            Popup { id: popup; width: 380; height: 280; modal: true; focus: true
                MouseArea { anchors.fill: parent } })");
        desk.type("12");
        desk.click(210, 10);
        desk.run(script);
        desk.click(50, 50);
        desk.run("pin.clear()");
        QTest::keyClick(desk.window(), Qt::Key_F5);
        QCOMPARE(outlineOf(desk.save()),
                 "secret, mouse press, mouse release, key press, key release");
    }

    void aDigitThatCreatesItsFieldIsLeftOutAtOnce()
    {
        Desk desk(R"(
            Button { width: 50; height: 50; onClicked: loader.active = true }
            Loader { id: loader; y: 100; active: false
                sourceComponent: TextField { echoMode: TextInput.Password; text: "7" } })");
        desk.tap(25, 25);
        QCOMPARE(outlineOf(desk.save()), "secret");
    }

    void onlyARepeatIsLeftOutAfterASecret()
    {
        Desk desk(openPad + R"(
            MouseArea { x: 200; width: 200; height: 200 }
            Item { id: pad; x: 200; width: 200; height: 200; Stage.sensitive: true })");
        desk.touch("p", 277, 77);
        Desk::input().pause(2000);
        desk.touch("r", 277, 77);
        desk.run("pad.visible = false");
        for (const int x : {277, 10}) {
            desk.touch("p", x, 77);
            desk.touch("r", x, 77);
        }
        desk.tap(277, 77);
        QCOMPARE(outlineOf(desk.save()),
                 "secret, touch press, touch release, touch press, touch release");
    }

    void aSecretKeyThatRepeatsUnannouncedIsLeftOut()
    {
        Desk desk("TextInput { id: pin; focus: true; Stage.sensitive: true; width: 99 }");
        Desk::input().key(desk.window(), true, Qt::Key_F4);
        desk.run("pin.visible = false");
        Desk::input().pause(900);
        for (const bool down : {true, true, false})
            Desk::input().key(desk.window(), down, Qt::Key_F4);
        QCOMPARE(outlineOf(desk.save()), "secret");
    }

    void keysThatOverlapAreAllTakenBack()
    {
        Desk desk(R"(
            TextField { id: pin; x: 500; echoMode: TextInput.Password }
            Row { Repeater { model: 2
                Actor { width: 200; height: 99; ClickListener { onClicked: pin.text += index } } } })");
        desk.touch("p", 50, 50, 1);
        desk.touch("p", 250, 50, 2);
        desk.touch("r", 50, 50, 1);
        desk.touch("r", 250, 50, 2);
        QCOMPARE(desk.run("pin.text"), "01");
        QCOMPARE(outlineOf(desk.save()), "secret");
    }

    void digitsThatAreWrittenAfterTheirPressesAreTakenBack_data()
    {
        QTest::addColumn<int>("keys");
        QTest::newRow("one key") << 1;
        QTest::newRow("the next key comes first") << 2;
    }

    void digitsThatAreWrittenAfterTheirPressesAreTakenBack()
    {
        QFETCH(const int, keys);
        Desk desk("TextField { id: pin; visible: false; echoMode: TextInput.Password }");
        desk.tap(50, 250);
        Desk::input().pause(2000);
        for (int key = 0; key < keys; ++key) {
            desk.touch("p", 50 + 200 * key, 50);
            desk.touch("r", 50 + 200 * key, 50);
        }
        desk.run("pin.text += '7'");
        QCOMPARE(outlineOf(desk.save()), "touch press, touch release, secret");
    }

    void aMarkCountsFromTheNextEvent()
    {
        Desk desk("Item { id: pad; width: 200; height: 200 }");
        Desk::input().mouse(desk.window(), "mouse", "m", 50, 50, 0, 0);
        desk.run("pad.Stage.sensitive = true");
        desk.tap(50, 50);
        QVERIFY(outlineOf(desk.save()).endsWith("secret"));
    }

    void aProgramMayFillInAPassword()
    {
        Desk desk("TextField { id: pin; x: 500; echoMode: TextInput.Password }");
        desk.tap(50, 50);
        QTest::qWait(600); // a change that comes sooner counts as the tap's
        desk.run("pin.text = 'remembered'");
        QCOMPARE(outlineOf(desk.save()), "touch press, touch release");
    }

    void takingBackAKeypadsPressesLosesNoReleaseAndNoSize()
    {
        Desk desk(openPad + R"(
            TextField { id: pin; x: 200; echoMode: TextInput.Password; visible: false }
            StageDialog { id: keypad; x: 200; y: 100; width: 200; height: 200
                Button { anchors.fill: parent; onClicked: pin.text += "7" } })");
        desk.touch("p", 10, 10);
        desk.run("pin.visible = true; keypad.open()");
        desk.touch("p", 277, 177, 1);
        desk.run("width = 500");
        desk.touch("r", 10, 10);
        desk.touch("r", 277, 177, 1);
        QCOMPARE(desk.run("pin.text"), "7");
        QCOMPARE(outlineOf(desk.save()), "touch press, interrupt, resize, secret");
    }

    void aSecretThatOutlastsTheDurationKeepsItsMark()
    {
        Desk desk("TextField { focus: true; echoMode: TextInput.Password }");
        desk.type("1");
        Desk::input().pause(100'000);
        desk.type("2");
        QCOMPARE(outlineOf(desk.save()), "secret");
    }
};

TOUCHSTAGE_SUITE(Redaction)
#include "tst_redaction.moc"
