// A test that aims beside its target proves nothing, so the rig's own aim is tested.
#include "rig.h"
#include "suite.h"

#include <QTest>

using touchstage::test::Hardware;
using touchstage::test::Rig;

namespace {

constexpr QPointF aim(120, 80);

// Remembers where the latest event of each type arrived.
class Target : public QQuickWindow
{
public:
    QMap<QEvent::Type, QPointF> hits;

protected:
    bool event(QEvent *event) override
    {
        if (event->isPointerEvent()) {
            const QList<QEventPoint> &points = static_cast<QPointerEvent *>(event)->points();
            hits[event->type()] = points.isEmpty() ? QPointF() : points.last().position();
        } else if (event->type() == QEvent::DragEnter) {
            hits[event->type()] = static_cast<QDropEvent *>(event)->position();
        }
        return QQuickWindow::event(event);
    }
};

} // namespace

class RigTest : public QObject
{
    Q_OBJECT

private slots:
    void everyDeviceLandsWhereItIsAimed();

private:
    Hardware m_hardware;
};

void RigTest::everyDeviceLandsWhereItIsAimed()
{
    Target window;
    window.setGeometry(100, 100, 300, 200);
    Rig rig(m_hardware, window);

    rig.mouse(QEvent::MouseButtonPress, aim, Qt::LeftButton);
    rig.mouse(QEvent::MouseButtonRelease, aim, Qt::LeftButton);
    QCOMPARE(window.hits.value(QEvent::MouseButtonPress), aim);
    rig.wheel(aim);
    QCOMPARE(window.hits.value(QEvent::Wheel), aim);
    rig.trackpadGesture(Qt::ZoomNativeGesture, aim, 0.1);
    QCOMPARE(window.hits.value(QEvent::NativeGesture), aim);
    rig.stylus(aim, Rig::Tip::Touching);
    rig.stylus(aim, Rig::Tip::Hovering);
    QCOMPARE(window.hits.value(QEvent::TabletPress), aim);
    rig.dragOver(aim);
    rig.drop(aim);
    QCOMPARE(window.hits.value(QEvent::DragEnter), aim);
    rig.touch(QEventPoint::State::Pressed, {{1, aim}});
    QCOMPARE(window.hits.value(QEvent::TouchBegin), aim);
    rig.cancelTouch();
    QVERIFY(window.hits.contains(QEvent::TouchCancel));
}

TOUCHSTAGE_SUITE(RigTest)
#include "tst_rig.moc"
