#include "injector.h"

#include <QtGui/qtestsupport_gui.h>
#include <QtTest/qtestkeyboard.h>
#include <QtTest/qtestmouse.h>

namespace touchstage::bench {

Injector::Injector(QWindow &window) : m_window(window), m_screen(QTest::createTouchDevice()) {}

void Injector::touch(QEventPoint::State state, const QList<QPointF> &positions)
{
    QList<QEventPoint> points;
    for (const QPointF &position : positions)
        points.emplace_back(int(points.size()) + 1, state, position,
                            m_window.mapToGlobal(position));
    qt_handleTouchEventv2(&m_window, m_screen, points);
}

void Injector::mouse(QEvent::Type type, QPointF position)
{
    const Qt::MouseButton held = type == QEvent::MouseButtonPress ? Qt::LeftButton : Qt::NoButton;
    const Qt::MouseButton changed = type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton;
    qt_handleMouseEvent(&m_window, position, m_window.mapToGlobal(position), held, changed, type,
                        Qt::NoModifier, m_timestamp += 10);
}

void Injector::keyClick(Qt::Key key)
{
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease})
        qt_handleKeyEvent(&m_window, type, key, Qt::NoModifier);
}

} // namespace touchstage::bench
