// Keys: their route, and that whoever took one hears it end.
#include "screen.h"

using namespace touchstage::test;

class KeysTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aKeyTakesStepsOneThreeSixAndSeven()
    {
        Screen screen(R"(Item {
            Keys.onPressed: log.say("behind")
            Stage {
                anchors.fill: parent
                InputProcessor { order: InputProcessor.AfterStage; onKeyDown: log.say("after") }
                InputProcessor { onKeyDown: log.say("before") }
                InputListener { onKeyDown: log.say("stage") }
                Actor {
                    InputListener { onKeyDown: e => log.say("actor " + e.key); onKeyTyped: e => log.say("typed " + e.text) }
                    Item { focus: true; Keys.onPressed: log.say("focus") }
                }
            }
        })");
        screen.rig().keyClick(Qt::Key_A, {}, "a");
        QCOMPARE(screen.heard(),
                 Lines({"before", "focus", "actor 65", "stage", "after", "behind", "typed a"}));
    }

    void theStageHearsKeysWhenNothingHasTheFocus()
    {
        Screen screen(
            R"(Stage { InputListener { onKeyDown: log.say("down"); onKeyUp: log.say("up") } })");
        screen.rig().keyClick(Qt::Key_Left);
        QCOMPARE(screen.heard(), Lines({"down", "up"}));
    }

    void aFieldInsideAnActorKeepsWhatIsTyped()
    {
        Screen screen(R"(Stage {
            InputProcessor { id: guard; enabled: false; onKeyDown: e => e.handle() }
            Actor { InputListener { onKeyDown: log.say("down"); onKeyTyped: log.say("typed") } TextField { id: field; focus: true } }
        })");
        screen.rig().keyClick(Qt::Key_A, {}, "a");
        QCOMPARE(screen.heard(), Lines());
        screen.run("guard.enabled = true");
        screen.rig().keyClick(Qt::Key_B, {}, "b");
        QCOMPARE(screen.run("field.text").toString(), "a");
    }

    void aTakerAlwaysHearsItsKeyEnd_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<Lines>("atOnce");
        QTest::addColumn<Lines>("atRelease");
        QTest::newRow("released") << "" << Lines() << Lines({"NotCanceled"});
        QTest::newRow("focus moved") << "other.forceActiveFocus()" << Lines() << Lines({"Stolen"});
        QTest::newRow("focus left the Stage")
            << "outside.forceActiveFocus()" << Lines() << Lines({"Stolen"});
        QTest::newRow("modal") << "dialog.open()" << Lines({"ModalOpened"}) << Lines();
        QTest::newRow("hidden") << "actor.visible = false" << Lines({"Removed"}) << Lines();
    }
    void aTakerAlwaysHearsItsKeyEnd()
    {
        QFETCH(QString, script);
        QFETCH(Lines, atOnce);
        QFETCH(Lines, atRelease);
        Screen screen(R"(Item {
            Item { id: outside }
            Stage {
                anchors.fill: parent
                Actor { id: actor; focus: true; InputListener { onKeyDown: e => e.handle(); onKeyUp: e => log.say(why(e)) } }
                Actor { id: other }
                StageDialog { id: dialog }
            }
        })");
        screen.rig().key(QEvent::KeyPress, Qt::Key_Up);
        screen.rig().key(QEvent::KeyRelease, Qt::Key_Up, {}, {}, Rig::Stroke::AutoRepeat);
        screen.rig().key(QEvent::KeyPress, Qt::Key_Up, {}, {}, Rig::Stroke::AutoRepeat);
        screen.run(script);
        QCOMPARE(screen.heard(), atOnce);
        screen.rig().key(QEvent::KeyRelease, Qt::Key_Up);
        QCOMPARE(screen.heard(), atRelease);
    }

    void escapeClosesADialogDespiteAShortcutBeneath()
    {
        Screen screen(R"(Stage {
            Shortcut { sequence: "Escape"; onActivated: log.say("page") }
            StageDialog { id: dialog; onClosed: log.say("closed") }
        })");
        screen.run("dialog.open()");
        screen.rig().keyClick(Qt::Key_Escape);
        QCOMPARE(screen.heard(), Lines({"closed"}));
        screen.rig().keyClick(Qt::Key_Escape);
        QCOMPARE(screen.heard(), Lines({"page"}));
    }

    void aKeyWhoseMeaningChangesWhileItIsDownStillEnds()
    {
        Screen screen(R"(Stage {
            InputListener {
                onKeyDown: e => e.handle()
                onKeyUp: e => log.say(String.fromCharCode(e.key) + " " + why(e))
            }
        })");
        constexpr quint32 scanCode = 10;
        QKeyEvent shifted(QEvent::KeyPress, Qt::Key_Exclam, Qt::ShiftModifier, scanCode, 0, 0, "!");
        QKeyEvent plain(QEvent::KeyRelease, Qt::Key_1, Qt::NoModifier, scanCode, 0, 0, "1");
        QCoreApplication::sendEvent(&screen.rig().window(), &shifted);
        QCoreApplication::sendEvent(&screen.rig().window(), &plain);
        QCOMPARE(screen.heard(), Lines({"! NotCanceled"}));
    }

    void aSequenceOfKeysBeneathAModalDoesNothing()
    {
        Screen screen(R"(Stage {
            Shortcut { sequence: "Escape, Q"; onActivated: log.say("page") }
            StageDialog { id: dialog; onClosed: log.say("closed") }
        })");
        screen.run("dialog.open()");
        screen.rig().keyClick(Qt::Key_Escape);
        screen.heard();
        screen.rig().keyClick(Qt::Key_Q);
        QCOMPARE(screen.heard(), Lines());
    }

    void stepOneHearsWhatIsTypedInAPopup()
    {
        Screen screen(R"(Stage {
            InputProcessor { onKeyDown: log.say("heard") }
            Popup { id: popup; focus: true; TextField { id: field; focus: true } }
        })");
        for (const char *modal : {"false", "true"}) {
            screen.run(
                QString("popup.close(); field.clear(); popup.modal = %1; popup.open()").arg(modal));
            screen.rig().keyClick(Qt::Key_A, {}, "a");
            QCOMPARE(screen.heard(), Lines({"heard"}));
            QCOMPARE(screen.run("field.text").toString(), "a");
        }
    }
};

TOUCHSTAGE_SUITE(KeysTest)
#include "tst_keys.moc"
