#include "qmlscene.h"

#include <QAccessible>
#include <QtGui/private/qguiapplication_p.h>
#include <qpa/qplatformaccessibility.h>
#include <qpa/qplatformintegration.h>

using namespace touchstage::test;

namespace {

constexpr char panel[] = R"(
    component Key: Item { width: 50; height: 50; Accessible.role: Accessible.Button }
    Key { Accessible.name: "Start" }
    ActorGroup { Actor { width: 9; height: 9; Accessible.name: "Sprite" } }
    StageDialog { id: question; title: "Question"; Key { Accessible.name: "Yes" } }
    StageMessageBox { id: alarm; text: "Too hot"; priority: -1 }
    Foreground { priority: 0; Key { x: 60; Accessible.name: "Stop" } }
)";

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

QString treeOf(QmlScene &scene)
{
    return treeOf(QAccessible::queryAccessibleInterface(&scene.rig.window()));
}

QAccessibleInterface *interfaceOf(QmlScene &scene, const char *id)
{
    return QAccessible::queryAccessibleInterface(scene.run(id).value<QObject *>());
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
    void aToolCanPressAMessageButton();

private:
    Hardware m_hardware;
};

// As when a screen reader connects. Qt 6.4 finds no `Accessible` properties ever again if that
// happens before Qt Quick has been imported.
void AccessibilityTest::initTestCase()
{
    const QmlScene first(m_hardware, {});
    QGuiApplicationPrivate::platformIntegration()->accessibility()->setActive(true);
}

void AccessibilityTest::aDialogReportsItsRoleNameAndModalState()
{
    QmlScene scene(m_hardware, panel);
    const QAccessibleInterface *dialog = interfaceOf(scene, "question");
    QVERIFY(dialog->state().invisible);
    scene.run("question.open()");
    QCOMPARE(dialog->role(), QAccessible::Dialog);
    QCOMPARE(dialog->text(QAccessible::Name), "Question");
    QVERIFY(dialog->state().modal && !dialog->state().invisible);
    const QPoint onYes = dialog->child(0)->rect().center();
    QVERIFY(dialog->rect().contains(onYes));
    QCOMPARE(dialog->childAt(onYes.x(), onYes.y()), dialog->child(0));

    scene.run("question.title = 'Riddle'; question.modal = false");
    QCOMPARE(dialog->text(QAccessible::Name), "Riddle");
    QVERIFY(!dialog->state().modal);
}

void AccessibilityTest::aProgramMayNameADialog()
{
    QmlScene scene(m_hardware, R"(StageDialog { id: dialog; title: "!"
        Accessible.name: "Alarm"; Accessible.role: Accessible.AlertMessage })");
    scene.run("dialog.title = '!!'");
    QCOMPARE(interfaceOf(scene, "dialog")->text(QAccessible::Name), "Alarm");
    QCOMPARE(interfaceOf(scene, "dialog")->role(), QAccessible::AlertMessage);
}

void AccessibilityTest::aDialogAnnouncesItself()
{
    QmlScene scene(m_hardware, panel);
    const QAccessible::UpdateHandler before = QAccessible::installUpdateHandler(noteEvent);
    scene.run("question.open(); alarm.open(); alarm.close(); question.close()");
    QAccessible::installUpdateHandler(before);
    QCOMPARE(announced.join(", "), "start Question, start Too hot, end Too hot, end Question");
}

void AccessibilityTest::whatIsBeneathAModalLeavesTheTreeAndReturns()
{
    QmlScene scene(m_hardware, panel);
    QCOMPARE(treeOf(scene), "Sprite Start Stop");
    scene.run("question.open()");
    QCOMPARE(treeOf(scene), "Question(Yes) Stop");
    scene.run("alarm.open()");
    QCOMPARE(treeOf(scene), "Too hot(OK Too hot)");
    scene.run("alarm.close()");
    QCOMPARE(treeOf(scene), "Question(Yes) Stop");
    scene.run("question.close()");
    QCOMPARE(treeOf(scene), "Sprite Start Stop");
}

void AccessibilityTest::soDoesWhatIsBehindTheStage()
{
    QmlScene scene(m_hardware, R"(
        Button { text: "Behind"; y: 200 }
        Button { text: "Beside"; x: 600 }
        Stage { id: inner; width: 400; height: 400; StageDialog { id: dialog; title: "Question" } })");
    scene.run("dialog.open()");
    QCOMPARE(treeOf(scene), "Beside Question");
    scene.run("inner.coversWindow = true");
    QCOMPARE(treeOf(scene), "Question");
    scene.run("dialog.close()");
    QCOMPARE(treeOf(scene), "Behind Beside");
}

void AccessibilityTest::aToolCanPressAMessageButton()
{
    QmlScene scene(m_hardware, panel);
    scene.run("alarm.open()");
    QAccessibleInterface *button = interfaceOf(scene, "alarm")->focusChild();
    QCOMPARE(button->role(), QAccessible::Button);
    button->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
    QCOMPARE(scene.run("alarm.clickedButton").toInt(), 0);
}

QTEST_MAIN(AccessibilityTest)
#include "tst_accessibility.moc"
