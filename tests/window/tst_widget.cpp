// A Stage in a QQuickWidget, which forwards its input to a window that is never shown.
#include "suite.h"

#include <QApplication>
#include <QQuickItem>
#include <QQuickWidget>
#include <QTemporaryFile>
#include <QTest>

namespace {

constexpr char widgetScene[] = R"(
    import QtQuick
    import TouchStage

    Stage {
        property string heard
        function open() { dialog.open() }
        TouchLayer {
            onTouchBegan: touch => { touch.claim(); heard += "down " }
            onTouchMoved: heard += "move "
            onTouchEnded: heard += "up "
            onTouchCanceled: heard += "cancel "
        }
        InputListener {
            onKeyDown: event => { event.handle(); heard += "key " }
            onKeyUp: heard += "ended "
        }
        StageDialog {
            id: dialog; width: 100; height: 100; padding: 0
            MouseArea { anchors.fill: parent; onClicked: { heard += "ok "; dialog.accept() } }
        }
    }
)";

} // namespace

class WidgetTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void touchesAndClicksAreRoutedAndBlocked()
    {
        QTemporaryFile file;
        QVERIFY(file.open());
        file.write(widgetScene);
        file.close();
        QQuickWidget widget(QUrl::fromLocalFile(file.fileName()));
        widget.setResizeMode(QQuickWidget::SizeRootObjectToView);
        widget.resize(300, 300);
        widget.show();
        QVERIFY(QTest::qWaitForWindowExposed(&widget));
        QQuickItem *stage = widget.rootObject();
        QWindow *window = widget.windowHandle();
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());

        QTest::touchEvent(window, screen.get()).press(0, {20, 20});
        QTest::touchEvent(window, screen.get()).move(0, {40, 20});
        QTest::touchEvent(window, screen.get()).release(0, {40, 20});
        QCOMPARE(stage->property("heard").toString(), "down move up ");

        stage->setProperty("heard", "");
        QTest::touchEvent(window, screen.get()).press(0, {20, 20});
        QMetaObject::invokeMethod(stage, "open");
        QTest::touchEvent(window, screen.get()).release(0, {20, 20});
        QTest::mouseClick(window, Qt::LeftButton, {}, {20, 20});
        QTest::mouseClick(window, Qt::LeftButton, {}, {150, 150});
        QTest::mouseClick(window, Qt::LeftButton, {}, {20, 20});
        QCOMPARE(stage->property("heard").toString(), "down cancel ok down up ");
    }

    void aKeyEndsWhenAnotherWidgetTakesTheFocus()
    {
        QTemporaryFile file;
        QVERIFY(file.open());
        file.write(widgetScene);
        file.close();
        QWidget form;
        QWidget other(&form);
        QQuickWidget widget(QUrl::fromLocalFile(file.fileName()), &form);
        widget.setResizeMode(QQuickWidget::SizeRootObjectToView);
        widget.resize(300, 300);
        form.show();
        QVERIFY(QTest::qWaitForWindowActive(&form));
        widget.setFocus();
        widget.rootObject()->forceActiveFocus();
        QTest::keyPress(form.windowHandle(), Qt::Key_Up);
        other.setFocus();
        QCOMPARE(widget.rootObject()->property("heard").toString(), "key ended ");
        QTest::keyRelease(form.windowHandle(), Qt::Key_Up);
    }
};

TOUCHSTAGE_SUITE_WITH(QApplication, WidgetTest)
#include "tst_widget.moc"
