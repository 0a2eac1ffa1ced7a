#include "clicklistener.h"

#include "items/survives.h"
#include "mirror/mirror.h"
#include "modal/windowstack.h"
#include "qt/scrollviews.h"
#include "types/actor.h"

#include <QtCore/QMetaMethod>
#include <QtQuick/QQuickWindow>

namespace touchstage {

namespace {

bool hasLostFocusToDialog(const QQuickItem &actor)
{
    const WindowStack *stages = WindowStack::find(actor.window());
    if (!stages)
        return false;
    QQuickItem *focus = actor.window()->activeFocusItem();
    if (stages->isBlocked(&actor) || stages->focus().isKeptAbove(&actor, focus)
        || (stages->hasModal() && stages->isInForeground(&actor) && !stages->isInForeground(focus)))
        return true;
    return mirror::isInWindowWithout(focus, &actor);
}

// Qt takes the focus before it tells the descendants of a disabled item.
bool isOutOfUse(const QQuickItem *item)
{
    const QQuickItem *root = item->window() ? item->window()->contentItem() : nullptr;
    if (!root || !root->hasFocus())
        return true;
    while (item && item->isEnabled())
        item = item->parentItem();
    return item;
}

} // namespace

void ClickListener::Adapter::hear(Event &event)
{
    m_owner.prepareFor(event);
    if (event.type == EventType::Entered || event.type == EventType::MouseMoved)
        return m_owner.setHovered(true);
    if (event.type == EventType::Exited)
        return m_owner.setHovered(m_owner.m_hovered && node() && event.related
                                  && node()->encloses(*event.related));
    if (const QQuickItem *actor = event.type == EventType::KeyDown ? itemOf(node()) : nullptr) {
        connect(actor, &QQuickItem::activeFocusChanged, &m_owner, &ClickListener::followFocus,
                Qt::UniqueConnection);
    }
    ClickRecognizer::hear(event);
}

void ClickListener::Adapter::letGo()
{
    if (survives(&m_owner, [this] { ClickRecognizer::letGo(); }))
        m_owner.setHovered(false);
}

void ClickListener::Adapter::report(Report report, Event &event)
{
    switch (report) {
    case Report::PressedChanged:
        return Q_EMIT m_owner.pressedChanged();
    case Report::TapCountChanged:
        return Q_EMIT m_owner.tapCountChanged();
    case Report::Clicked:
        return m_owner.tell(&ClickListener::clicked, event);
    case Report::DoubleClicked:
        return m_owner.tell(&ClickListener::doubleClicked, event);
    case Report::SingleClicked:
        return m_owner.tell(&ClickListener::singleClicked, event);
    case Report::LongPressed:
        return m_owner.tell(&ClickListener::longPressed, event);
    case Report::Canceled:
        return m_owner.tell(&GestureListener::canceled, event);
    }
}

bool ClickListener::Adapter::isWanted(Report report) const
{
    static const QMetaMethod longPress = QMetaMethod::fromSignal(&ClickListener::longPressed);
    static const QMetaMethod singleClick = QMetaMethod::fromSignal(&ClickListener::singleClicked);
    return m_owner.isSignalConnected(report == Report::LongPressed ? longPress : singleClick);
}

bool ClickListener::Adapter::mayPress(const Event &event) const
{
    if (event.type == EventType::TouchDown)
        return !isInCoastingView(itemOf(event.target));
    // A key that a stock item inside the Actor has let pass has that Actor as its target too.
    const QQuickItem *actor = itemOf(node());
    return actor && actor->window() && actor->window()->activeFocusItem() == actor;
}

void ClickListener::setCancelsOnLeave(bool cancels)
{
    if (std::exchange(m_adapter.cancelOnLeave, cancels) != cancels)
        Q_EMIT cancelOnLeaveChanged();
}

void ClickListener::componentComplete()
{
    ButtonListener::componentComplete();
    auto *actor = qobject_cast<Actor *>(parentItem());
    const Listener *first = actor ? actor->node().firstListener() : nullptr;
    while (first && !dynamic_cast<const ClickRecognizer *>(first))
        first = first->next();
    if (first == &m_adapter)
        actor->offerPressAction();
}

// If a dialog has taken the focus, the router ends the key: at once for an Actor that is covered,
// and at its release for any other. It also ends the key of a disabled Actor or an inactive window.
void ClickListener::followFocus()
{
    const QQuickItem *actor = itemOf(m_adapter.node());
    if (!actor || !(actor->hasActiveFocus() || isOutOfUse(actor) || hasLostFocusToDialog(*actor)))
        m_adapter.cancelKey();
}

void ClickListener::setHovered(bool hovered)
{
    if (std::exchange(m_hovered, hovered) != hovered)
        Q_EMIT hoveredChanged();
}

} // namespace touchstage
