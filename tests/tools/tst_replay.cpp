// StageTester::replay(), and the files that it reads.
#include "desk.h"
#include "suite.h"

#include <QProcess>
#include <QQuickItem>
#include <QStringEncoder>

#include <csignal>
#include <malloc.h>

using namespace touchstage::test;

namespace {

// The scene of data/version1.jsonl.
const QString everyKind = R"(
    Actor { id: pad; width: 200; height: 300; focus: true
        InputListener {
            onTouchDown: event => { event.handle(); say(`down ${event.x},${event.y}`) }
            onTouchDragged: event => say(`drag ${event.x}`)
            onTouchUp: say("up")
            onTouchCanceled: say("canceled")
            onScrolled: event => { event.handle(); say("wheel") }
            onKeyDown: event => { event.handle(); say(`key ${event.key.toString(16)}`) }
            onKeyUp: say("key up")
        }
    }
    MouseArea { id: stock; x: 200; width: 200; height: 150
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        onClicked: mouse => say(`click ${mouse.button}`)
        onDoubleClicked: say("double")
        onPressAndHold: say("held")
        onCanceled: say("let go")
    }
    Item { x: 200; y: 150; width: 200; height: 150
        PinchHandler { target: null; onActiveChanged: say(`pinch ${active}`) }
    }
    Item { Stage.sensitive: true; x: 390; y: 140; width: 10; height: 10 }
    onWidthChanged: if (width != 400) say(`width ${width}`))";

const QString heardOfEveryKind =
    "down 10,20, down 30,40, drag 15.5, up, up, down 50,50, canceled, click 1, click 1, double, "
    "click 2, down 60,60, drag 70, up, wheel, pinch true, pinch false, key 1000015, key up, "
    "width 420";

void playEveryKind(Desk &desk)
{
    PlatformInput &input = Desk::input();
    QWindow *window = desk.window();
    desk.touch("p", 10, 20);
    desk.touch("p", 30, 40, 1);
    desk.touch("m", 15.5, 20);
    desk.touch("r", 15.5, 20);
    desk.touch("r", 30, 40, 1);
    input.touch(window, "screen", {QVariant(QVariantList{0, "p", 50, 50})});
    input.touchCancel("screen");
    desk.tap(250, 50);
    desk.click(300, 50);
    for (const int button : {Qt::LeftButton, Qt::RightButton}) {
        input.mouse(window, "mouse", "p", 300, 50, button, button);
        input.mouse(window, "mouse", "r", 300, 50, button, 0);
    }
    input.tablet(window, "pen", 60, 60, 1);
    input.tablet(window, "pen", 70, 60, 1);
    input.tablet(window, "pen", 70, 60, 0);
    input.wheel(window, "mouse", 20, 20, 0, 60, Qt::NoScrollPhase);
    desk.touch("p", 290, 200);
    desk.touch("p", 310, 200, 1);
    for (const int reach : {30, 50, 70})
        desk.touch("m", 310 + reach, 200, 1);
    desk.touch("r", 380, 200, 1);
    desk.touch("r", 290, 200);
    QTest::keyClick(window, Qt::Key_Down);
    desk.run("width = 420");
}

QByteArray touchLine(int time, const char *action, int x = 10)
{
    return QString(R"({"t":%1,"type":"touch","points":[{"id":0,"action":"%2","x":%3,"y":10}]})"
                   "\n")
        .arg(time)
        .arg(action)
        .arg(x)
        .toUtf8();
}

const QByteArray plainHeader =
    R"({"format":"touchstage-recording","version":1,"width":400,"height":300,"scale":1})"
    "\n";
const QByteArray plainTap = touchLine(0, "press") + touchLine(50, "release");

} // namespace

class Replay : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { QTest::failOnWarning(QRegularExpression(".*")); }

    void everyKindOfInputComesAgainEveryTime()
    {
        Desk live(everyKind);
        playEveryKind(live);
        QCOMPARE(live.heard(), heardOfEveryKind);
        const QString file = live.save();
        Desk desk(everyKind);
        for (int round = 0; round < 3; ++round) {
            desk.run("width = 400");
            QCOMPARE(desk.replay(file), QStringList());
            QCOMPARE(desk.heard(), heardOfEveryKind);
        }
    }

    // This file must never change.
    void aRecordingOfVersion1Replays()
    {
        Desk desk(everyKind);
        QCOMPARE(desk.replay(TOOLS_DATA "/version1.jsonl"), QStringList());
        QCOMPARE(desk.heard(), heardOfEveryKind + ", key 58, key up, down 10,10, canceled");
    }

    void pressesThatGoElsewhereAreListed()
    {
        Desk live(everyKind);
        live.tap(10, 10);
        live.tap(250, 50);
        const QString file = live.save();
        Desk desk("\n\n" + everyKind + "\nMouseArea { id: banner; width: 100; height: 100 }");
        const QStringList differences = desk.replay(file);
        QCOMPARE(differences.size(), 1);
        QVERIFY2(differences[0].contains(QRegularExpression(
                     R"(^saved.jsonl:2: the press at \(10, 10\).* went to MouseArea banner\. )"
                     R"(When it was recorded it went to Actor pad\.$)")),
                 qPrintable(differences[0]));
    }

    void waitsFollowTheRecordedTimes_data()
    {
        QTest::addColumn<QString>("content");
        QTest::newRow("ours") << "Actor { anchors.fill: parent\n"
                                 "ClickListener { onLongPressed: say('long') } }";
        QTest::newRow("a MouseArea's")
            << "MouseArea { anchors.fill: parent; onPressAndHold: say('long') }";
        QTest::newRow("a TapHandler's") << "TapHandler { onLongPressed: say('long') }";
        QTest::newRow("a Timer")
            << "MouseArea { id: area; anchors.fill: parent }\n"
               "Timer { interval: 800; running: area.pressed; onTriggered: say('long') }";
        QTest::newRow("an animation")
            << "MouseArea { id: area; anchors.fill: parent }\n"
               "NumberAnimation { target: area; property: 'z'; to: 1; duration: 800\n"
               "running: area.pressed; onFinished: say('long') }";
    }

    // The test would time out if it sat out the hours.
    void waitsFollowTheRecordedTimes()
    {
        QFETCH(const QString, content);
        constexpr int hour = 3'600'000;
        Desk desk(content);
        desk.replay(Desk::write("short.jsonl", plainHeader + touchLine(hour, "press")
                                                   + touchLine(hour + 300, "release")
                                                   + touchLine(2 * hour, "press")
                                                   + touchLine(2 * hour + 300, "release")));
        QCOMPARE(desk.heard(), "");
        desk.replay(Desk::write("long.jsonl", plainHeader + touchLine(hour, "press")
                                                  + touchLine(hour + 1500, "release")));
        QCOMPARE(desk.heard(), "long");
    }

    void aRepeatingTimerKeepsEveryBeatOfALongPause()
    {
        Desk desk("Timer { id: timer; property int beats; interval: 1000; repeat: true\n"
                  "onTriggered: ++beats }");
        desk.run("timer.start()");
        desk.replay(Desk::write("hour.jsonl", plainHeader + R"({"t":3600000,"type":"wait"})"));
        QCOMPARE(desk.run("timer.beats"), 3600);
    }

    void timeRunsAgainAfterwards()
    {
        Desk desk("Timer { id: timer; interval: 3600030; onTriggered: say('due') }");
        desk.run("timer.start()");
        desk.replay(Desk::write("hour.jsonl", plainHeader + R"({"t":3600000,"type":"wait"})"));
        QTRY_COMPARE(desk.run("log.join()"), "due");
    }

    void aFlickCoastsAsFarEveryTime()
    {
        QByteArray flick = plainHeader + touchLine(0, "press", 300);
        for (int i = 1; i <= 6; ++i)
            flick += touchLine(16 * i, "move", 300 - 30 * i);
        flick += touchLine(112, "release", 120) + R"({"t":400,"type":"wait"})";
        QList<qreal> distances;
        for (int round = 0; round < 3; ++round) {
            Desk desk("Flickable { id: list; anchors.fill: parent; contentWidth: 9000 }");
            desk.replay(Desk::write("flick.jsonl", flick));
            distances.append(desk.run("list.contentX").toReal());
        }
        QVERIFY2(distances[0] > 300, qPrintable(QString::number(distances[0])));
        QCOMPARE(distances, QList<qreal>(3, distances[0]));
    }

    void whatAStageTesterDidComesAgain()
    {
        const QString content = R"(
            Viewport { id: map; anchors.fill: parent
                Actor { id: pin; width: 60; height: 60
                    ClickListener {
                        onSingleClicked: say("single")
                        onDoubleClicked: say("double")
                        onLongPressed: say("long")
                        onCanceled: say("canceled")
                    }
                }
            })";
        Desk live(content);
        auto *map = live.run("map").value<QQuickItem *>();
        auto *pin = live.run("pin").value<QQuickItem *>();
        touchstage::StageTester tester;
        tester.tap(pin);
        tester.wait(1000);
        tester.doubleTap(pin);
        tester.wait(1000);
        tester.press(pin);
        tester.systemCancel();
        tester.longPress(pin);
        tester.press(map, QPointF(300, 200)).flickTo(map, QPointF(200, 200));
        tester.wait(10'000);
        tester.tap(map, QPointF(390, 290));
        const QString heard = live.heard();
        QVERIFY2(heard.startsWith("single, double, canceled, long"), qPrintable(heard));
        const qreal coasted = live.run("map.center.x").toReal();
        QVERIFY(coasted > 350);

        Desk desk(content);
        QCOMPARE(desk.replay(live.save()), QStringList());
        QCOMPARE(desk.heard(), heard);
        QCOMPARE(qRound(desk.run("map.center.x").toReal()), qRound(coasted));
    }

    void tapsBeforeAndAfterAReplayMakeNoDoubleTapWithIt()
    {
        Desk desk("Actor { id: pad; width: 20; height: 20\n"
                  "ClickListener { onClicked: say('click'); onDoubleClicked: say('double') } }");
        const QString file = Desk::write("tap.jsonl", plainHeader + plainTap);
        touchstage::StageTester tester;
        tester.tap(desk.run("pad").value<QQuickItem *>());
        desk.replay(file);
        desk.replay(file);
        tester.tap(desk.run("pad").value<QQuickItem *>());
        QCOMPARE(desk.heard(), "click, click, click, click");
    }

    void anotherSizeOrScaleIsSaid()
    {
        Desk desk(everyKind);
        const char *size = "recorded at a window size of 800 x 300, and is replayed at 400 x 300";
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression(size));
        const QByteArray wider = QByteArray(plainHeader).replace("400", "800");
        QVERIFY(desk.replay(Desk::write("wide.jsonl", wider + plainTap)).join("").contains(size));

        QTest::ignoreMessage(QtWarningMsg,
                             QRegularExpression("scale factor of 1.5, and is replayed at 1\\."));
        const QByteArray finer = QByteArray(plainHeader).replace("1}", "1.5}");
        QCOMPARE(desk.replay(Desk::write("fine.jsonl", finer + plainTap)), QStringList());
        QCOMPARE(desk.heard(), "down 10,10, up, down 10,10, up");
    }

    // The test runs itself as the program, which dies in the handler of its last press.
    void aKilledProgramsRecordingReplaysAndItsPressesEnd()
    {
        if (qEnvironmentVariableIsSet("TOUCHSTAGE_RECORD")) {
            Desk program(everyKind
                         + "\nMouseArea { x: 100; width: 9; height: 9; onPressed: Qt.quit() }");
            connect(qmlEngine(program.window()), &QQmlEngine::quit, [] { std::raise(SIGKILL); });
            Desk::input().key(program.window(), true, Qt::Key_Down);
            Desk::input().mouse(program.window(), "mouse", "p", 300, 50, 1, 1);
            program.touch("p", 10, 10);
            program.touch("m", 20, 10);
            program.touch("p", 105, 5, 1);
            QFAIL("It has survived");
        }
        const QString file = Desk::path("killed.jsonl");
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TOUCHSTAGE_RECORD", file);
        environment.insert("TMPDIR", Desk::path(""));
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(qApp->applicationFilePath(), {"replay", QTest::currentTestFunction()});
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitStatus(), QProcess::CrashExit);

        Desk desk(everyKind);
        QCOMPARE(desk.replay(file), QStringList());
        QCOMPARE(desk.heard(), "key 1000015, down 10,10, drag 20, down 105,5, canceled, canceled, "
                               "key up, let go");
        desk.click(300, 50);
        QCOMPARE(desk.heard(), "click 1");
    }

    // Files

    void filesAsPeopleSaveThemReplayTheSame_data()
    {
        QTest::addColumn<QByteArray>("contents");
        const QByteArray clean = plainHeader + plainTap;
        const auto with = [&](const char *before, const char *after) {
            return QByteArray(clean).replace(before, after);
        };
        QTest::newRow("CRLF") << with("\n", "\r\n");
        QTest::newRow("a byte-order mark") << "\xef\xbb\xbf" + clean;
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QTest::newRow("UTF-16") << QByteArray(utf16(QString::fromUtf8(clean)));
        QTest::newRow("blank lines") << "\n \n" + with("\n", "\n\n\t\r\n");
        QTest::newRow("no last line end") << clean.chopped(1);
        QTest::newRow("unknown fields") << with("{", R"({ "note": {"by": [1]}, )");
        QTest::newRow("zeros after a power cut") << clean + QByteArray(4096, '\0');
        const QByteArray next = R"({"t":-1e3,"a":[{"b":"é\u00e9","c":false}],"d":{},"e":null})";
        for (int length = 1; length < next.size(); ++length)
            QTest::addRow("cut off at %d", length) << clean + next.left(length);
        QTest::newRow("cut off, and then saved") << clean + next.left(20) + "\r\n\r\n";
    }

    void filesAsPeopleSaveThemReplayTheSame()
    {
        QFETCH(const QByteArray, contents);
        QCOMPARE(sharedDesk().replay(Desk::write("sent.jsonl", contents)), QStringList());
        QCOMPARE(sharedDesk().refusal(), "");
        QCOMPARE(sharedDesk().heard(), "down 10,10, up");
    }

    void anythingElseIsRefusedBeforeAnyEvent_data()
    {
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<QString>("message");
        const QByteArray clean = plainHeader + plainTap;
        const auto row = [](const char *name, const QByteArray &contents, const char *message) {
            QTest::newRow(name) << contents << message;
        };
        row("empty", "", "1: this is no recording");
        row("no header", plainTap, "1: this is no recording");
        row("newer", QByteArray(clean).replace("n\":1", "n\":2"), "1: .*version 2, which is newer");
        row("words", clean + "\nSent from my phone", "5: each line must be one JSON object");
        row("a list", clean + "[1]\n", "4: .*not a list");
        row("a broken last line", clean + "{\"t\": oops}\n", "4: each line");
        row("a cut in the middle", clean + "{\"t\":\n" + plainTap, "4: each line");
        row("bare returns", QByteArray(clean).replace('\n', '\r'), "1: .*carriage return");
        row("two recordings", clean + clean, "4: a second recording");
        row("an unknown type", clean + R"({"t":1,"type":"shake"})", "4: \"type\" must be one of");
        row("no time", clean + R"({"type":"wait"})", "4: \"t\" is missing");
        row("a text for a number", clean + touchLine(0, "press", 7).replace(":7", ":\"7\""),
            "4: \"x\" must be a number");
        row("no fingers", clean + R"({"t":1,"type":"touch"})", "4: \"points\" is missing");
        row("a huge window", clean + R"({"t":1,"type":"resize","width":1e9,"height":1})",
            "4: \"width\" must be a whole number from 0 to 16384");
        row("an endless line", clean + QByteArray(3 << 20, 'x'), "4: the line is too long");
    }

    void anythingElseIsRefusedBeforeAnyEvent()
    {
        QFETCH(const QByteArray, contents);
        QFETCH(const QString, message);
        sharedDesk().replay(Desk::write("sent.jsonl", contents));
        const QString refusal = sharedDesk().refusal();
        QVERIFY2(refusal.contains(QRegularExpression("sent.jsonl:" + message)),
                 qPrintable(refusal));
        QCOMPARE(sharedDesk().heard(), "");
    }

    void aFileThatIsMissingOrTooLargeIsRefused()
    {
        Desk &desk = sharedDesk();
        desk.replay(Desk::path("missing.jsonl"));
        QVERIFY(desk.refusal().contains("missing.jsonl: No such file"));
        const QString file = Desk::write("large.jsonl", plainHeader + plainTap);
        QVERIFY(QFile::resize(file, (qint64(1) << 30) + 1));
        desk.replay(file);
        QVERIFY(desk.refusal().contains("large.jsonl: it is too large"));
        QCOMPARE(desk.heard(), "");
    }

    void memoryDoesNotGrowWithTheFile()
    {
        const QByteArray padded = R"({"t":0,"type":"secret"})" + QByteArray(4000, ' ') + '\n';
        const QString file =
            Desk::write("long.jsonl", plainHeader + padded.repeated(4000) + plainTap);
        Desk desk("MouseArea { anchors.fill: parent; onPressed: Qt.quit() }");
        const auto inUse = [] { return mallinfo2().uordblks + mallinfo2().hblkhd; };
        size_t atTheEnd = SIZE_MAX;
        connect(qmlEngine(desk.window()), &QQmlEngine::quit, this, [&] { atTheEnd = inUse(); });
        const size_t before = inUse();
        desk.replay(file);
        QVERIFY(atTheEnd < before + 2'000'000);
    }

    void cleanupTestCase() { m_shared.reset(); }

private:
    Desk &sharedDesk()
    {
        if (!m_shared)
            m_shared = std::make_unique<Desk>(everyKind);
        return *m_shared;
    }

    std::unique_ptr<Desk> m_shared;
};

TOUCHSTAGE_SUITE(Replay)
#include "tst_replay.moc"
