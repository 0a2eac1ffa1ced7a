#include "keyboardwatch.h"

#include "items/survives.h"
#include "mirror/sceneitem.h"
#include "qt/controls/keyboardpanel.h"

#include <QtGui/QGuiApplication>
#include <QtGui/QInputMethod>
#include <QtQuick/QQuickWindow>

namespace touchstage {

namespace {

void collectPanels(QQuickItem *item, QList<QPointer<QQuickItem>> &panels)
{
    if (isKeyboardPanel(item))
        return panels.append(item);
    const QList<QQuickItem *> children = isGroup(item) ? QList<QQuickItem *>() : item->childItems();
    for (QQuickItem *child : children)
        collectPanels(child, panels);
}

} // namespace

KeyboardWatch::KeyboardWatch(QQuickWindow &window) : m_window(window)
{
    const QInputMethod *method = QGuiApplication::inputMethod();
    for (const auto signal :
         {&QInputMethod::visibleChanged, &QInputMethod::keyboardRectangleChanged}) {
        connect(method, signal, this, &KeyboardWatch::moved);
        connect(method, signal, this, &KeyboardWatch::followInputMethod, Qt::QueuedConnection);
    }
    // Nothing says when an ancestor of the panel moves.
    connect(&window, &QQuickWindow::afterAnimating, this, [this] {
        if (!m_panels.isEmpty() && activePanel())
            Q_EMIT moved();
    });
}

void KeyboardWatch::followInputMethod()
{
    expectPanel();
    if (survives(this, [&] { Q_EMIT toggled(); }))
        Q_EMIT moved();
}

QQuickItem *KeyboardWatch::panel() const
{
    const auto findKnown = [this]() -> QQuickItem * {
        const auto found = std::find_if(m_panels.cbegin(), m_panels.cend(), [this](auto &panel) {
            return panel && panel->isVisible() && panel->window() == &m_window;
        });
        return found == m_panels.cend() ? nullptr : found->data();
    };
    if (!m_window.contentItem())
        return nullptr;
    if (std::exchange(m_isSearchDue, false) && !findKnown()) {
        m_panels.clear();
        collectPanels(m_window.contentItem(), m_panels);
    }
    return findKnown();
}

QQuickItem *KeyboardWatch::activePanel() const
{
    return QGuiApplication::inputMethod()->isVisible() ? panel() : nullptr;
}

// The rectangle that Qt Virtual Keyboard reports does not follow its panel's ancestors.
bool KeyboardWatch::isAt(QPointF scenePosition) const
{
    const QInputMethod *method = QGuiApplication::inputMethod();
    if (!method->isVisible())
        return false;
    const QQuickItem *item = panel();
    return item ? item->contains(item->mapFromScene(scenePosition))
                : method->keyboardRectangle().contains(scenePosition);
}

qreal KeyboardWatch::overlapWith(const QQuickItem &item) const
{
    const QInputMethod *method = QGuiApplication::inputMethod();
    if (!method->isVisible() || !m_window.isActive())
        return 0;
    const QRectF inWindow =
        panel() ? panel()->mapRectToScene(panel()->boundingRect()) : method->keyboardRectangle();
    const QRectF covered = item.mapRectFromScene(inWindow) & item.boundingRect();
    const bool isAtBottom =
        !covered.isEmpty() && covered.top() > 0 && covered.bottom() >= item.height() - 1;
    return isAtBottom ? item.height() - covered.top() : 0;
}

} // namespace touchstage
