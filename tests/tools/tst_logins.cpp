// Two logins that differ only in the PIN give the same recording, times aside.
#include "desk.h"
#include "suite.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace touchstage::test;

namespace {

// Ten keys in a row, 30 wide and 10 apart, at a height of 200 to 240. %1 is a key, and %2 more of
// the Repeater.
const QString keysInARow = R"(
    Row { y: 200; spacing: 10
        Repeater { id: keys; model: 10; %2
            delegate: %1 { required property int index; width: 30; height: 40; )";

QString keypadOf(const QString &type, const QString &repeater = {})
{
    const QString turns = "WheelHandler { onWheel: enter(index) }";
    const QMap<QString, QString> bodies{
        {"Button", "onClicked: enter(index); Keys.onReturnPressed: enter(index)\n" + turns},
        {"MouseArea", "hoverEnabled: true; onPressed: enter(index); onWheel: enter(index)"},
        {"Actor", "ClickListener { onClicked: enter(index) }\n"
                  "InputListener { onScrolled: enter(index) }"}};
    return keysInARow.arg(type, repeater) + bodies[type] + "} } }\n";
}

// The login ends by itself at the press that completes the PIN, and leaves the rest of that press,
// and the mouse, to what comes next.
QString loginWith(const QString &content)
{
    return R"(
        MouseArea { width: 50; height: 50; onClicked: { login.visible = true; login.begin() } }
        Item { id: login; anchors.fill: parent; visible: false
            property string wanted
            property string entered
            signal begin
            onEnteredChanged: if (entered === wanted) { say("in"); visible = false }
        )" + QString(content).replace("enter(", "login.entered += String(")
           + "}";
}

const QString passwordField = R"(
    TextField { id: pin; x: 100; width: 200; echoMode: TextInput.Password; text: login.entered }
)";

void pressKey(Desk &desk, int key, const QString &text = {}, int modifiers = 0)
{
    for (const bool down : {true, false})
        Desk::input().key(desk.window(), down, key, 0, text, false, modifiers);
}

class User
{
public:
    User(Desk &desk, QString way) : m_desk(desk), m_way(std::move(way)) {}

    void enter(int digit)
    {
        const QPointF key(digit * 40 + 15, 220);
        if (m_way == "finger") {
            m_desk.tap(key.x(), key.y());
        } else if (m_way == "counted finger") {
            tapWithNextId(key);
        } else if (m_way == "mouse") {
            hoverTo(key);
            m_desk.click(key.x(), key.y());
        } else if (m_way == "pen") {
            hoverTo(key);
            Desk::input().pause(600);
            for (const int buttons : {1, 0})
                Desk::input().tablet(m_desk.window(), "pen", key.x(), key.y(), buttons);
        } else if (m_way == "wheel") {
            hoverTo(key);
            turnWheel();
        } else if (m_way == "knob") {
            // It turns one way, and so passes whatever else takes the focus.
            const QString isThere = QString("keys.itemAt(%1).activeFocus").arg(digit);
            for (int turns = 0; turns < 20 && !m_desk.run(isThere).toBool(); ++turns)
                pressKey(m_desk, Qt::Key_Tab);
            pressKey(m_desk, Qt::Key_Return);
        } else if (m_way == "arrows") {
            for (int turns = 0; turns < digit; ++turns)
                pressKey(m_desk, Qt::Key_Up);
            pressKey(m_desk, Qt::Key_Return);
        } else if (m_way == "function keys") {
            pressKey(m_desk, Qt::Key_F1 + digit);
        } else if (m_way == "typing with Shift and Backspace") {
            pressKey(m_desk, Qt::Key_Shift);
            m_desk.type("X");
            pressKey(m_desk, Qt::Key_Backspace);
            m_desk.type(QString::number(digit));
        } else {
            m_desk.type(QString::number(digit));
        }
    }

    // As a contact does that bounces, or a user who does not see that the login is over.
    void repeat(int digit, int pause)
    {
        const qreal x = digit * 40 + 17;
        for (int times = 0; times < 3; ++times) {
            Desk::input().pause(pause);
            if (m_way == "finger") {
                m_desk.touch("p", x, 222);
                m_desk.touch("r", x, 222);
            } else if (m_way == "mouse") {
                Desk::input().mouse(m_desk.window(), "mouse", "p", x, 222, 1, 1);
                Desk::input().mouse(m_desk.window(), "mouse", "r", x, 222, 1, 0);
            } else if (m_way == "pen") {
                for (const int buttons : {1, 0})
                    Desk::input().tablet(m_desk.window(), "pen", x, 222, buttons);
            } else {
                enter(digit);
            }
        }
    }

    void pressWithTheOtherDevice()
    {
        if (m_way == "pen")
            return m_desk.click(390, 100);
        for (const int buttons : {1, 0})
            Desk::input().tablet(m_desk.window(), "pen", 390, 100, buttons);
    }

    void goOn()
    {
        if (m_way == "counted finger")
            tapWithNextId({390, 100});
        if (m_way == "mouse" || m_way == "wheel")
            turnWheel();
        hoverTo({380, 100});
        m_desk.click(390, 100);
        pressKey(m_desk, Qt::Key_F12);
    }

private:
    void tapWithNextId(QPointF place)
    {
        Desk::input().pause(600);
        ++m_contacts;
        for (const char *state : {"p", "r"})
            m_desk.touch(state, place.x(), place.y(), m_contacts);
    }

    void turnWheel()
    {
        Desk::input().wheel(m_desk.window(), "mouse", m_at.x(), m_at.y(), 0, 60, Qt::NoScrollPhase);
    }

    void hoverTo(QPointF place)
    {
        for (const QLineF way(m_at, place); m_at != place;) {
            m_at = QLineF(m_at, place).length() > 17 ? m_at + (place - way.p1()) * 17 / way.length()
                                                     : place;
            if (m_way == "pen")
                Desk::input().tablet(m_desk.window(), "pen", m_at.x(), m_at.y(), 0);
            else
                Desk::input().mouse(m_desk.window(), "mouse", "m", m_at.x(), m_at.y(), 0, 0);
        }
    }

    Desk &m_desk;
    const QString m_way;
    QPointF m_at{25, 25};
    int m_contacts = 0;
};

QString withoutTimes(const QString &file)
{
    QString text;
    for (QJsonObject line : linesOf(file)) {
        line.remove("t");
        text += QJsonDocument(line).toJson(QJsonDocument::Compact) + '\n';
    }
    return text;
}

void addLogin(const QString &name, const QString &content, const QStringList &ways,
              const QString &circumstance = {})
{
    for (const QString &way : ways)
        QTest::addRow("%s, %s", qPrintable(name), qPrintable(way))
            << content << way << circumstance;
}

} // namespace

class Logins : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { QTest::failOnWarning(QRegularExpression(".*")); }

    void thePinChangesNothing_data()
    {
        QTest::addColumn<QString>("content");
        QTest::addColumn<QString>("way");
        QTest::addColumn<QString>("circumstance");
        const QStringList pointers{"finger", "counted finger", "mouse", "pen", "wheel"};
        const QString buttons = keypadOf("Button");
        const QString focusKeys = "onBegin: keys.itemAt(0).forceActiveFocus()\n";
        const QString marked = "Stage.sensitive: true;";

        for (const QString type : {"Button", "MouseArea", "Actor"}) {
            addLogin(type + "s and a field", passwordField + keypadOf(type), pointers);
            addLogin(type + "s of a sensitive Repeater", keypadOf(type, marked), pointers);
        }
        addLogin("a sensitive item", "Item { " + marked + buttons + "}", pointers);
        for (const QString listener : {"ClickListener { onClicked", "TapHandler { onTapped"}) {
            addLogin("a sensitive " + listener.section(' ', 0, 0),
                     QString(R"(
                Repeater { model: 10; Actor { id: key; required property int index; x: 40 * index; y: 200
                    width: 40; height: 40; %1: enter(key.index); Stage.sensitive: true } } })")
                         .arg(listener),
                     {"finger", "mouse", "pen"});
        }
        addLogin("a sensitive view", R"(
            ListView { Stage.sensitive: true; y: 200; width: 400; height: 40; model: 10
                orientation: ListView.Horizontal
                delegate: Button { required property int index; width: 40; onClicked: enter(index) } })",
                 {"finger", "mouse"});
        addLogin("the focus and a field", focusKeys + passwordField + buttons, {"knob"});
        addLogin("the focus and other buttons",
                 focusKeys + keypadOf("Button", marked) + "Button { x: 100 } Button { x: 200 }",
                 {"knob"});
        addLogin("a list that lags behind the focus", R"(
            onBegin: list.forceActiveFocus()
            ListView { id: list; Stage.sensitive: true; y: 100; width: 40; height: 40; clip: true
                model: 10; verticalLayoutDirection: ListView.BottomToTop; highlightFollowsCurrentItem: false
                delegate: Item { width: 40; height: 40 }
                Keys.onReturnPressed: { const digit = currentIndex; currentIndex = 0; enter(digit) } })",
                 {"arrows"});
        addLogin(
            "Buttons and a sensitive field",
            QString(passwordField).replace("echoMode: TextInput.Password", "Stage.sensitive: true")
                + buttons,
            {"finger", "mouse"});
        addLogin("a code wheel", R"(
            onBegin: wheel.forceActiveFocus()
            SpinBox { id: wheel; y: 100; Stage.sensitive: true
                Keys.onReturnPressed: { const digit = value; value = 0; enter(digit) } })",
                 {"arrows"});

        const QString typed = R"(
            onBegin: pin.forceActiveFocus()
            TextInput { id: pin; width: 99; height: 30; onTextEdited: login.entered = text; )";
        for (const QString more :
             {"echoMode: TextInput.Password", "echoMode: TextInput.PasswordEchoOnEdit",
              "echoMode: TextInput.Password; opacity: 0", "Stage.sensitive: true"})
            addLogin(more, typed + more + "}", {"typing"});
        addLogin("a hidden field", typed + "echoMode: TextInput.Password; visible: false }",
                 {"typing", "typing with Shift and Backspace"});

        const QString shortcuts = R"(Repeater { model: 10; %1
            Item { id: key; required property int index
                Shortcut { sequences: [String(key.index), "F" + (key.index + 1)]; onActivated: enter(key.index) } } })";
        addLogin("Shortcuts and a field", passwordField + shortcuts.arg(""),
                 {"typing", "function keys"});
        addLogin("sensitive Shortcuts", shortcuts.arg(marked), {"typing", "function keys"});

        const QString over = R"(
            onBegin: pad.open()
            onVisibleChanged: if (!visible) pad.close()
            %1 { id: pad; x: 0; y: 0; width: 400; height: 300; padding: 0; modal: %2; focus: true
                %3 })";
        const QStringList hands{"finger", "mouse", "pen", "knob"};
        addLogin("a dialog over a field", passwordField + over.arg("StageDialog", "true", buttons),
                 hands);
        addLogin("a modal popup over a field", passwordField + over.arg("Popup", "true", buttons),
                 hands);
        addLogin("a popup over a field", passwordField + over.arg("Popup", "false", buttons),
                 {"finger"});
        const QString filledAtTheEnd =
            QString(passwordField)
                .replace("login.entered", "login.entered === login.wanted ? login.entered : ''");
        addLogin("a dialog that fills in the field at the end",
                 filledAtTheEnd + over.arg("StageDialog", "true", buttons), hands);
        for (const QString type : {"StageDialog", "Popup"}) {
            addLogin(
                "a " + type + " that the field opens and that never fills it in",
                "TextField { x: 300; y: 80; echoMode: TextInput.Password; onPressed: pad.open() }"
                    + QString(over).remove("onBegin: pad.open()").arg(type, "true", buttons),
                {"finger", "mouse"}, "second page");
        }
        const QString pushed = R"(
            onBegin: pages.push(pad, StackView.Immediate)
            StackView { id: pages; anchors.fill: parent; initialItem: Item { %1 } }
            Item { id: pad; visible: false; %2 })";
        addLogin("a pushed page that fills in the field at the end",
                 pushed.arg(filledAtTheEnd, buttons), {"finger", "mouse", "pen"});
        addLogin("a page that fills in a hidden field at the end",
                 "onBegin: form.visible = true\n"
                 "MouseArea { id: form; anchors.fill: parent; onClicked: visible = false"
                     + filledAtTheEnd + "} Item { visible: !form.visible" + buttons + "}",
                 {"finger", "mouse", "pen"}, "second page");
        addLogin("a field that is scrolled away",
                 QString(passwordField).replace("x: 100", "y: -99") + buttons, {"finger", "mouse"});
        addLogin("an invisible field",
                 QString(passwordField).replace("x: 100", "visible: false") + buttons, pointers);
        addLogin("a field on an invisible page",
                 focusKeys + "Item { visible: false" + passwordField + "}" + buttons,
                 {"finger", "knob"});
        addLogin("a field in a hidden window", "Window {" + passwordField + "}" + buttons,
                 {"finger"});
        addLogin("an invisible field that clears itself",
                 R"(
            TextInput { id: pin; visible: false; echoMode: TextInput.Password
                onTextChanged: if (text === login.wanted) { clear(); login.entered = login.wanted } })"
                     + QString(buttons).replace("enter(", "pin.text += String("),
                 {"finger", "mouse"});
        addLogin(
            "an invisible field that the last digit clears",
            QString(passwordField)
                    .replace("x: 100", "visible: false")
                    .replace("login.entered", "login.entered === login.wanted ? '' : login.entered")
                + buttons,
            {"finger", "mouse", "pen"});
        addLogin("a field in another window",
                 "Window { visible: true; x: 500; flags: Qt.WindowDoesNotAcceptFocus\n"
                     + passwordField + "}" + buttons,
                 {"finger", "mouse"});

        addLogin("a field in a group",
                 "ActorGroup { anchors.fill: parent" + passwordField + keypadOf("Actor") + "}",
                 {"finger", "mouse"}, "stock item in a group");
        addLogin("a field that joins a group later",
                 "ActorGroup { anchors.fill: parent; Repeater { model: login.visible ? 1 : 0"
                     + passwordField + "} Actor {} }" + buttons,
                 {"finger"});
        addLogin("a field in a closed popup", "Popup {" + passwordField + "}" + buttons,
                 {"finger", "mouse"});
        addLogin("a field in a closed popup that is loaded later",
                 "onBegin: loader.active = true\n"
                 "Loader { id: loader; active: false; sourceComponent: Popup {"
                     + passwordField + "} }" + buttons,
                 {"finger"});
        const QString popup = "Popup {" + passwordField + "}";
        addLogin("a field in a closed popup that is created later",
                 "onBegin: maker.createObject(holder)\n"
                 "Item { id: holder } Component { id: maker; "
                     + popup + "}" + buttons,
                 {"finger"});
        addLogin("a field in a closed popup of an Instantiator",
                 "onBegin: maker.active = true\nInstantiator { id: maker; active: false; " + popup
                     + "}" + buttons,
                 {"finger"});

        addLogin("a field that is made later",
                 "Item { Loader { active: login.visible; sourceComponent: Item {" + passwordField
                     + "} } }" + buttons,
                 {"finger", "mouse"});
        addLogin("a field that the first digit creates",
                 "Loader { active: login.entered !== ''; sourceComponent: Item {" + passwordField
                     + "} }" + buttons,
                 {"finger", "mouse", "pen"});
        addLogin("a field that becomes a password later",
                 QString(passwordField)
                         .replace("TextInput.Password", "login.visible ? TextInput.Password : 0")
                     + buttons,
                 {"finger", "mouse"});
        const QString beneath =
            "MouseArea { parent: login.parent; y: 150; z: -1; width: 400; height: 150 }";
        addLogin("a bounce", passwordField + buttons + beneath, {"finger", "mouse", "pen"},
                 "bounce");
        addLogin("a bounce in a dialog",
                 passwordField + over.arg("StageDialog", "true", buttons) + beneath,
                 {"finger", "mouse", "pen"}, "bounce");
        addLogin("a key that bounces", passwordField + shortcuts.arg(""),
                 {"typing", "function keys"}, "bounce");
        addLogin("late taps on nothing", passwordField + buttons, {"finger", "mouse"}, "late taps");
        addLogin("a cursor that stays", passwordField + buttons, {"mouse", "pen"}, "other device");

        for (const QString type : {"StageDialog", "Popup"}) {
            const QString alarm = type + R"( { id: alarm; x: 0; y: 0; width: 200; height: 300
                modal: true; focus: true; closePolicy: Popup.NoAutoClose; Label { text: "Paper low" } })";
            addLogin("a " + type + " over a field in mid-PIN", passwordField + buttons + alarm,
                     {"finger", "mouse", "pen"}, "alarm");
            addLogin("a " + type + " over a sensitive keypad in mid-PIN",
                     keypadOf("Button", marked) + alarm, {"finger", "mouse", "pen"}, "alarm");
            addLogin("a " + type + " in mid-password", typed + marked + "}" + alarm, {"typing"},
                     "alarm");
        }

        for (const QString body : {"Frame {", "GroupBox {", "ScrollView { contentHeight: 999;"}) {
            addLogin("a dialog with a " + body + " in mid-PIN",
                     passwordField + buttons + "StageDialog { id: alarm; padding: 0;" + body
                         + " width: 400; height: 300 } }",
                     {"finger", "mouse"}, "alarm");
        }
        addLogin("a long message in mid-PIN",
                 passwordField + buttons + R"(StageMessageBox { id: alarm; buttons: []; padding: 0
                     width: 400; height: 300; text: "Paper low\n".repeat(99) })",
                 {"finger", "mouse"}, "alarm");

        addLogin("an inactive window", passwordField + buttons, {"finger", "mouse"}, "inactive");
        addLogin("a sensitive field in an inactive window",
                 typed + marked + "}" + keypadOf("MouseArea"), {"finger"}, "inactive");
        addLogin("an attached program", passwordField + buttons, {"finger", "mouse", "pen"},
                 "attached");
        addLogin("a popup in an attached program",
                 passwordField + over.arg("Popup", "true", buttons), {"finger", "mouse"},
                 "attached");
    }

    void thePinChangesNothing()
    {
        QFETCH(const QString, content);
        QFETCH(const QString, way);
        QFETCH(const QString, circumstance);
        const bool isAttached = circumstance == "attached";
        static int logins = 0;
        QStringList files;
        for (const QString pin : {"3812", "90047"}) {
            const QString file = Desk::path(QString("login%1.jsonl").arg(++logins));
            const auto guard = recordTo(file);
            if (circumstance == "stock item in a group")
                QTest::ignoreMessage(QtWarningMsg,
                                     QRegularExpression("no input inside an ActorGroup"));
            Desk desk(loginWith(content),
                      isAttached ? Desk::Program::Attached : Desk::Program::WithStage);
            desk.run("login.wanted = '" + pin + "'");
            if (!isAttached)
                desk.run("recorder.recordsText = true");
            Desk::input().focusWindow(circumstance == "inactive" ? nullptr : desk.window());
            desk.tap(25, 25);
            desk.window()->grabWindow();
            if (circumstance == "second page")
                desk.tap(350, 100);
            User user(desk, way);
            for (const QChar digit : pin) {
                if (circumstance == "alarm" && digit == pin.back()) {
                    desk.run("alarm.open()");
                    user.enter(digit.digitValue());
                    desk.run("alarm.close()");
                    desk.window()->grabWindow();
                    Desk::input().pause(600);
                }
                user.enter(digit.digitValue());
            }
            QCOMPARE(desk.heard(), "in");
            desk.run("typeof pin === 'undefined' || (pin.focus = false)");
            if (circumstance == "bounce" || circumstance == "late taps")
                user.repeat(pin.back().digitValue(), circumstance == "bounce" ? 200 : 900);
            if (circumstance == "other device")
                user.pressWithTheOtherDevice();
            user.goOn();

            const QString outline = outlineOf(file);
            QVERIFY2(outline.startsWith("touch press, touch release") && outline.contains("secret")
                         && outline.endsWith("mouse press, mouse release, key press, key release"),
                     qPrintable(outline));
            files.append(withoutTimes(file));
            if (!isAttached)
                files.append(withoutTimes(desk.save()));
        }
        for (const QString &file : std::as_const(files))
            QVERIFY2(file == files.first(), qPrintable('\n' + files.first() + "against\n" + file));
    }
};

TOUCHSTAGE_SUITE(Logins)
#include "tst_logins.moc"
