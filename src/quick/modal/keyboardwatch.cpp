#include "keyboardwatch.h"

#include "keyboardseat.h"

#include <QtGui/QGuiApplication>
#include <QtGui/QInputMethod>
#include <QtQuick/QQuickWindow>

namespace touchstage {

KeyboardWatch::KeyboardWatch(QQuickItem &item) : m_item(item)
{
    for (const auto signal :
         {&QInputMethod::visibleChanged, &QInputMethod::keyboardRectangleChanged}) {
        connect(QGuiApplication::inputMethod(), signal, this, &KeyboardWatch::moved);
        // Queued, so that the program's own bindings have shown the panel.
        connect(QGuiApplication::inputMethod(), signal, this, &KeyboardWatch::findPanel,
                Qt::QueuedConnection);
    }
}

// The rectangle that Qt Virtual Keyboard reports does not follow its panel's ancestors.
void KeyboardWatch::findPanel()
{
    disconnect(m_frames);
    const QQuickWindow *window = m_item.window();
    if (!window || !window->contentItem() || !QGuiApplication::inputMethod()->isVisible())
        return m_panel.clear();
    if (!m_panel)
        m_panel = KeyboardSeat::findPanel(window->contentItem());
    if (m_panel)
        m_frames = connect(window, &QQuickWindow::afterAnimating, this, &KeyboardWatch::moved);
    Q_EMIT moved();
}

qreal KeyboardWatch::overlap() const
{
    const QInputMethod *method = QGuiApplication::inputMethod();
    if (!method->isVisible() || !m_item.window() || !m_item.window()->isActive())
        return 0;
    const QRectF inWindow =
        m_panel ? m_panel->mapRectToScene(m_panel->boundingRect()) : method->keyboardRectangle();
    const QRectF covered = m_item.mapRectFromScene(inWindow) & m_item.boundingRect();
    const bool isAtBottom =
        !covered.isEmpty() && covered.top() > 0 && covered.bottom() >= m_item.height() - 1;
    return isAtBottom ? m_item.height() - covered.top() : 0;
}

} // namespace touchstage
