#include "screen.h"

#include <QAccessible>
#include <QtGui/private/qguiapplication_p.h>
#include <qpa/qplatformaccessibility.h>
#include <qpa/qplatformintegration.h>

using namespace touchstage::test;

namespace {

constexpr char panel[] = R"(Stage {
    component Key: Item { width: 50; height: 50; Accessible.role: Accessible.Button }
    Key { Accessible.name: "Start" }
    ActorGroup { Actor { width: 9; height: 9; Accessible.name: "Sprite" } }
    StageDialog { id: question; title: "Question"; Key { Accessible.name: "Yes" } }
    StageMessageBox { id: alarm; text: "Too hot"; priority: -1 }
    Foreground { priority: 0; Key { x: 60; Accessible.name: "Stop" } }
})";

QStringList announced;

void noteEvent(QAccessibleEvent *event)
{
    if (event->type() == QAccessible::DialogStart || event->type() == QAccessible::DialogEnd) {
        announced << (event->type() == QAccessible::DialogStart ? "start " : "end ")
                         + event->accessibleInterface()->text(QAccessible::Name);
    }
}

// The names of all that is shown, as "Parent(Child Child)".
QString treeOf(QAccessibleInterface *parent)
{
    QStringList names;
    for (int i = 0; i < parent->childCount(); ++i) {
        QAccessibleInterface *child = parent->child(i);
        if (child->parent() != parent || parent->indexOfChild(child) != i)
            names << QStringLiteral("<orphan>");
        const QString inner = treeOf(child);
        if (!child->state().invisible || !inner.isEmpty())
            names << child->text(QAccessible::Name) + (inner.isEmpty() ? "" : '(' + inner + ')');
    }
    names.sort();
    return names.join(' ');
}

QString treeOf(Screen &screen)
{
    return treeOf(QAccessible::queryAccessibleInterface(&screen.rig().window()));
}

QAccessibleInterface *interfaceOf(Screen &screen, const char *id)
{
    return QAccessible::queryAccessibleInterface(screen.run(id).value<QObject *>());
}

} // namespace

class AccessibilityTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase();
    void aDialogReportsItsRoleNameAndModalState();
    void aProgramMayNameADialog();
    void aDialogAnnouncesItself();
    void whatIsBeneathAModalLeavesTheTreeAndReturns();
    void soDoesWhatIsBehindTheStage();
    void aHiddenItemIsLeftAloneUntilItIsShown();
    void aToolCanPressAMessageButton();
    void anInterfaceThatAToolHoldsActsAsUnderAControlsPopup();
};

// As when a screen reader connects. Qt 6.4 finds no `Accessible` properties ever again if that
// happens before Qt Quick has been imported.
void AccessibilityTest::initTestCase()
{
    const Screen first("Stage {}");
    QGuiApplicationPrivate::platformIntegration()->accessibility()->setActive(true);
}

void AccessibilityTest::aDialogReportsItsRoleNameAndModalState()
{
    Screen screen(panel);
    const QAccessibleInterface *dialog = interfaceOf(screen, "question");
    QVERIFY(dialog->state().invisible);
    screen.run("question.open()");
    QCOMPARE(dialog->role(), QAccessible::Dialog);
    QCOMPARE(dialog->text(QAccessible::Name), "Question");
    QVERIFY(dialog->state().modal && !dialog->state().invisible);
    const QPoint onYes = dialog->child(0)->rect().center();
    QVERIFY(dialog->rect().contains(onYes));
    QCOMPARE(dialog->childAt(onYes.x(), onYes.y()), dialog->child(0));

    screen.run("question.title = 'Riddle'; question.modal = false");
    QCOMPARE(dialog->text(QAccessible::Name), "Riddle");
    QVERIFY(!dialog->state().modal);
}

void AccessibilityTest::aProgramMayNameADialog()
{
    Screen screen(R"(Stage {
        StageDialog { id: dialog; title: "!"
        Accessible.name: "Alarm"; Accessible.role: Accessible.AlertMessage }
    })");
    screen.run("dialog.title = '!!'");
    QCOMPARE(interfaceOf(screen, "dialog")->text(QAccessible::Name), "Alarm");
    QCOMPARE(interfaceOf(screen, "dialog")->role(), QAccessible::AlertMessage);
}

void AccessibilityTest::aDialogAnnouncesItself()
{
    Screen screen(panel);
    const QAccessible::UpdateHandler before = QAccessible::installUpdateHandler(noteEvent);
    screen.run("question.open(); alarm.open(); alarm.close(); question.close()");
    QAccessible::installUpdateHandler(before);
    QCOMPARE(announced.join(", "), "start Question, start Too hot, end Too hot, end Question");
}

void AccessibilityTest::whatIsBeneathAModalLeavesTheTreeAndReturns()
{
    Screen screen(panel);
    QCOMPARE(treeOf(screen), "Sprite Start Stop");
    screen.run("question.open()");
    QCOMPARE(treeOf(screen), "Question(Yes) Stop");
    screen.run("alarm.open()");
    QCOMPARE(treeOf(screen), "Too hot(OK Too hot)");
    screen.run("alarm.close()");
    QCOMPARE(treeOf(screen), "Question(Yes) Stop");
    screen.run("question.close()");
    QCOMPARE(treeOf(screen), "Sprite Start Stop");
}

void AccessibilityTest::soDoesWhatIsBehindTheStage()
{
    Screen screen(R"(Stage {
        Button { text: "Behind"; y: 200 }
        Button { text: "Beside"; x: 300 }
        Stage { id: inner; width: 200; height: 300; coversWindow: false; StageDialog { id: dialog; title: "Question" } }
    })");
    screen.run("dialog.open()");
    QCOMPARE(treeOf(screen), "Beside Question");
    screen.run("inner.coversWindow = true");
    QCOMPARE(treeOf(screen), "Question");
    screen.run("dialog.close()");
    QCOMPARE(treeOf(screen), "Behind Beside");
}

void AccessibilityTest::aHiddenItemIsLeftAloneUntilItIsShown()
{
    Screen screen(R"(Stage {
        Item { id: page; visible: false; Button { id: late; text: "Late"; Accessible.name: text } }
        Stage { width: 200; height: 300; StageDialog { id: dialog; title: "Question" } }
    })");
    screen.run("dialog.open()");
    QVERIFY(!screen.run("late.Accessible.ignored").toBool());
    screen.run("page.visible = true");
    QTRY_COMPARE(treeOf(screen), "Question");
    screen.run("dialog.close()");
    QCOMPARE(treeOf(screen), "Late");
}

void AccessibilityTest::anInterfaceThatAToolHoldsActsAsUnderAControlsPopup()
{
    const QByteArray button = R"(Item { id: start; Accessible.role: Accessible.Button
                                        Accessible.onPressAction: log.say("clicked") })";
    for (const QByteArray &scene : {"Item { Popup { id: cover; modal: true } " + button + " }",
                                    "Stage { StageDialog { id: cover } " + button + " }"}) {
        Screen screen(scene.constData());
        QAccessibleInterface *held = interfaceOf(screen, "start");
        screen.run("cover.open()");
        held->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QCOMPARE(screen.heard(), Lines({"clicked"}));
    }
}

void AccessibilityTest::aToolCanPressAMessageButton()
{
    Screen screen(panel);
    screen.run("alarm.open()");
    QAccessibleInterface *button = interfaceOf(screen, "alarm")->focusChild();
    QCOMPARE(button->role(), QAccessible::Button);
    button->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
    QCOMPARE(screen.run("alarm.clickedButton").toInt(), 0);
}

TOUCHSTAGE_SUITE(AccessibilityTest)
#include "tst_accessibility.moc"
