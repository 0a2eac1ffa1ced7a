// What goes into a recording.
#include "desk.h"
#include "suite.h"

#include <QJsonArray>
#include <QJsonObject>

#include <csignal>
#include <malloc.h>
#include <sys/resource.h>

using namespace touchstage::test;

namespace {

const QString onePad = R"(
    Actor { id: pad; width: 100; height: 100
        InputListener {
            onTouchDown: event => { event.handle(); say("down") }
            onTouchUp: say("up")
            onTouchCanceled: say("canceled")
        }
    })";

bool isOwnersAlone(const QString &file)
{
    constexpr int groupAndOthers = 0x77;
    return QFile::exists(file) && !(QFile::permissions(file).toInt() & groupAndOthers);
}

} // namespace

class Recorder : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { QTest::failOnWarning(QRegularExpression(".*")); }

    void theFileHasAHeaderAndAnEventALine()
    {
        Desk desk(onePad);
        desk.tap(10.5, 20);
        Desk::write("saved.jsonl", "An older file, which anybody may read");
        const QString file = desk.save();
        const QList<QJsonObject> lines = linesOf(file);
        QCOMPARE(lines[0]["format"], "touchstage-recording");
        QCOMPARE(lines[0]["version"], 1);
        QCOMPARE(lines[0]["width"], 400);
        QCOMPARE(outlineOf(file), "touch press, touch release");
        QCOMPARE(lines[1]["points"][0]["x"], 10.5);
        QCOMPARE(lines[2]["t"].toInt() - lines[1]["t"].toInt(), 16);
        QVERIFY(isOwnersAlone(file));
    }

    void aPressNamesItsTaker_data()
    {
        QTest::addColumn<QString>("content");
        QTest::addColumn<QString>("name");
        QTest::newRow("an Actor") << onePad << "Actor pad";
        QTest::newRow("nobody") << ""
                                << "nobody";
        QTest::newRow("a layer") << "TouchLayer { id: map; onTouchBegan: touch => touch.claim() }"
                                 << "TouchLayer map";
        QTest::newRow("a Button") << "Button { objectName: 'ok' }"
                                  << "Button \"ok\"";
        QTest::newRow("a handler") << "Item { width: 50; height: 50; TapHandler { id: taps } }"
                                   << "TapHandler taps";
        QTest::newRow("one with no name") << "Item { id: menu; Button { y: 99 } Text {} Button {} }"
                                          << "Button no. 2 in menu";
        QTest::newRow("a delegate") << "Repeater { model: 3; Button { required property int index\n"
                                       "y: 99 * (2 - index) } }"
                                    << "Button[2]";
        QTest::newRow("one that its click destroys")
            << "Loader { id: page; sourceComponent: Button { id: once\n"
               "onClicked: page.active = false } }"
            << "Button once";
    }

    void aPressNamesItsTaker()
    {
        QFETCH(const QString, content);
        Desk desk(content);
        desk.tap(10, 10);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QTEST(linesOf(desk.save())[1]["points"][0]["takenBy"].toString(), "name");
    }

    void onlyTheLastStretchIsKeptAndItBeginsWithPresses()
    {
        Desk desk(onePad);
        desk.run("recorder.duration = 5000");
        desk.tap(50, 50);
        desk.run("width = 500");
        desk.touch("p", 10, 10);
        Desk::input().key(desk.window(), true, Qt::Key_Down);
        for (int x = 11; x < 20; ++x)
            desk.touch("m", x, 10);
        Desk::input().pause(60'000);
        desk.touch("r", 19, 10);
        Desk::input().key(desk.window(), false, Qt::Key_Down);
        QCOMPARE(outlineOf(desk.save()),
                 "touch press, key press, touch move, touch release, key release");
        QCOMPARE(linesOf(desk.save())[0]["width"], 500);

        Desk::input().pause(60'000);
        desk.tap(50, 50);
        QCOMPARE(outlineOf(desk.save()), "touch press, touch release");
    }

    void stoppingAndStartingCutsNoPress()
    {
        Desk desk(onePad);
        desk.touch("p", 10, 10);
        desk.run("recorder.running = false");
        desk.touch("r", 10, 10);
        desk.touch("p", 20, 20);
        desk.run("recorder.running = true");
        desk.touch("m", 30, 30);
        desk.touch("r", 30, 30);
        desk.tap(40, 40);
        QCOMPARE(outlineOf(desk.save()), "touch press, interrupt, touch press, touch release");
    }

    // Two fingers take turns, so that there is no moment without a press.
    void memoryStaysFlatForADay()
    {
        Desk desk("Actor { anchors.fill: parent; ClickListener {} }");
        const auto play = [&desk](int hours) {
            for (int round = 0; round < hours * 60; ++round) {
                for (const int finger : {1, 0}) {
                    Desk::input().pause(30'000);
                    desk.touch("p", 10, 10, finger);
                    desk.touch("r", 10, 10, 1 - finger);
                }
            }
            QCoreApplication::processEvents();
            return mallinfo2().uordblks;
        };
        desk.touch("p", 10, 10, 0);
        const size_t early = play(1);
        const qint64 growth = qint64(play(23) - early);
        QVERIFY2(growth < 100'000, qPrintable(QString::number(growth)));
        QVERIFY(linesOf(desk.save()).size() < 32);
    }

    void aBusyProgramKeepsTheTimesOfItsEvents()
    {
        Desk desk(onePad);
        desk.touch("p", 10, 10);
        QThread::msleep(150);
        QCoreApplication::processEvents();
        desk.touch("r", 10, 10);
        const QList<QJsonObject> lines = linesOf(desk.save());
        QVERIFY(lines[2]["t"].toInt() - lines[1]["t"].toInt() <= 50);
    }

    void saveSaysWhyItCannot_data()
    {
        QTest::addColumn<QString>("url");
        QTest::newRow("no such folder") << "missing/saved.jsonl";
        QTest::newRow("a folder") << ".";
        QTest::newRow("not a file") << "data:,";
        QTest::newRow("nothing") << "";
    }

    void saveSaysWhyItCannot()
    {
        QFETCH(const QString, url);
        Desk desk(onePad);
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("Desk.qml:6.*cannot save \".*\": ."));
        QCOMPARE(desk.run("recorder.save('" + url + "')"), false);
    }

    // TOUCHSTAGE_RECORD

    void theVariableRecordsAsItGoesAndOverwritesNothing()
    {
        const QString first = Desk::write("field.jsonl", "Yesterday's");
        const auto guard = recordTo(first);
        const Desk splash("");
        const QString second = Desk::path("field-2.jsonl");
        QCOMPARE(linesOf(second).value(0)["version"], 1);

        Desk desk(onePad);
        desk.touch("p", 10, 10);
        QCOMPARE(outlineOf(second), "touch press");
        QCOMPARE(linesOf(second)[1]["points"][0]["takenBy"], "Actor pad");
        desk.touch("r", 10, 10);
        QCOMPARE(outlineOf(second), "touch press, touch release");
        QVERIFY(isOwnersAlone(second));
        QCOMPARE(contentsOf(first), "Yesterday's");

        Desk other(onePad);
        other.click(10, 10);
        QCOMPARE(outlineOf(Desk::path("field-3.jsonl")), "mouse move, mouse press, mouse release");
    }

    void aBadPathGetsOneWarning_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("no such folder") << Desk::path("missing/field.jsonl");
        QTest::newRow("a folder") << Desk::path(".");
    }

    void aBadPathGetsOneWarning()
    {
        QFETCH(const QString, file);
        const auto guard = recordTo(file);
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("TOUCHSTAGE_RECORD: cannot write"));
        const Desk first("");
        Desk desk(onePad);
        desk.tap(10, 10);
        QCOMPARE(desk.heard(), "down, up");
    }

    void aFullDiskGetsOneWarning()
    {
        const auto guard = recordTo(Desk::path("full.jsonl"));
        Desk desk(onePad);
        desk.tap(10, 10);
        const QString older = contentsOf(desk.save());
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("TOUCHSTAGE_RECORD: cannot write"));
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("cannot save"));

        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit small{1000, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        for (int i = 0; i < 20; ++i)
            desk.tap(10, 10);
        const QVariant saved = desk.run("recorder.save('saved.jsonl')");
        setrlimit(RLIMIT_FSIZE, &usual);

        QCOMPARE(desk.heard().count("up"), 21);
        QCOMPARE(saved, false);
        QCOMPARE(contentsOf(Desk::path("saved.jsonl")), older);
        QCOMPARE(desk.replay(Desk::path("full.jsonl")), QStringList());
        QCOMPARE(desk.refusal(), "");
    }
};

TOUCHSTAGE_SUITE(Recorder)
#include "tst_recorder.moc"
