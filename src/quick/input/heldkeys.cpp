#include "heldkeys.h"

#include "items/itemtree.h"
#include "items/survives.h"
#include "qt/controls/buttons.h"

#include <QtCore/QCoreApplication>

#include <algorithm>

namespace touchstage {

HeldKeys::Delivery::Delivery(HeldKeys &keys, std::shared_ptr<Stroke> stroke)
    : m_keys(&keys), m_stroke(std::move(stroke))
{
    ++m_stroke->deliveries;
}

HeldKeys::Delivery::~Delivery()
{
    if (--m_stroke->deliveries == 0 && m_keys)
        m_keys->sendOwed();
}

HeldKeys::HeldKeys(const WindowStack &stages) : m_stages(stages)
{
    // The key that opens or closes a dialog, even a modeless one, does nothing else.
    connect(&stages, &WindowStack::guardRequested, this, [this] { cross(Stroke::State::Spent); });
    connect(&stages, &WindowStack::topChanged, this, [this] {
        m_topHasChanged = true;
        cross(Stroke::State::Interrupted);
    });
    connect(&stages, &WindowStack::shutOut, this, &HeldKeys::shutOut);
    // A new modal has the focus by now, and one that has closed is hidden.
    connect(&stages, &WindowStack::changed, this, [this] {
        const auto isCutOff = [this](QQuickItem *item) {
            return !item->isVisible() || m_stages.isBlocked(item);
        };
        if (std::exchange(m_topHasChanged, false))
            owe(isCutOff, Stroke::State::Interrupted);
        sendOwed();
    });
}

bool HeldKeys::admit(Stroke &stroke, QQuickItem *item, const QKeyEvent &event)
{
    if (event.type() == QEvent::KeyRelease) {
        return event.isAutoRepeat()
               || stroke.holders.removeAll(item) + stroke.owed.removeAll(item) > 0
               || stroke.isLive();
    }
    if (!stroke.holders.contains(item))
        stroke.holders.append(item);
    stroke.release = std::make_unique<QKeyEvent>(QEvent::KeyRelease, stroke.code, event.modifiers(),
                                                 event.nativeScanCode(), event.nativeVirtualKey(),
                                                 event.nativeModifiers(), event.text());
    return true;
}

// The connection is queued, so that no handler runs in the middle of a move.
void HeldKeys::watch(const QQuickItem *item)
{
    if (!m_stages.hasModal())
        return;
    for (; item; item = item->parentItem()) {
        connect(item, &QQuickItem::parentChanged, this, &HeldKeys::noteMove,
                Qt::ConnectionType(Qt::QueuedConnection | Qt::UniqueConnection));
    }
}

void HeldKeys::noteMove()
{
    const auto *moved = static_cast<const QQuickItem *>(sender());
    const auto isCutOff = [&](QQuickItem *item) {
        return encloses(moved, item) && m_stages.isBlocked(item);
    };
    owe(isCutOff, Stroke::State::Interrupted);
    sendOwed();
}

void HeldKeys::cross(Stroke::State ofItsCause)
{
    for (const std::shared_ptr<Stroke> &stroke : m_table.all())
        stroke->raiseTo(stroke->deliveries > 0 ? ofItsCause : Stroke::State::Crossed);
}

void HeldKeys::owe(const Selector &which, Stroke::State state)
{
    m_mayOwe = true;
    for (const std::shared_ptr<Stroke> &stroke : m_table.all()) {
        for (const QPointer<QQuickItem> &item : std::exchange(stroke->holders, {})) {
            watch(item);
            if (item)
                (which(item) ? stroke->owed : stroke->holders).append(item);
        }
        if (!stroke->owed.isEmpty() || (stroke->focus && *stroke->focus && which(*stroke->focus)))
            stroke->raiseTo(state);
    }
}

void HeldKeys::shutOut(StageHost &host, QQuickItem *subtree)
{
    const auto isInside = [&](const QQuickItem *item) {
        return encloses(subtree, item) || (subtree == host.stage() && host.encloses(item));
    };
    owe(isInside, Stroke::State::Spent);
    sendOwed();
}

void HeldKeys::sendOwed()
{
    if (!m_mayOwe)
        return;
    for (const std::shared_ptr<Stroke> &stroke : m_table.all()) {
        if (m_topHasChanged || stroke->deliveries > 0)
            continue;
        // The user has not let go, so a button that still has the focus must not click.
        const auto cancel = [&] {
            for (const QPointer<QQuickItem> &item : Stroke::Items(stroke->owed))
                cancelPressOfButton(item);
        };
        if (!survives(this, cancel, [&] { send(*stroke); }))
            return;
    }
    const KeyTable::Strokes left = m_table.all();
    m_mayOwe = std::any_of(left.begin(), left.end(),
                           [](const auto &stroke) { return !stroke->owed.isEmpty(); });
}

void HeldKeys::end(Stroke &stroke)
{
    if (stroke.isLive())
        return;
    stroke.owed += std::exchange(stroke.holders, {});
    send(stroke);
}

bool HeldKeys::hasKeptFocus(const Stroke &stroke) const
{
    return stroke.focus && *stroke.focus == focusItemOf(&m_stages.delivery().window());
}

void HeldKeys::review(Stroke &stroke) const
{
    if (stroke.state == Stroke::State::Crossed && !hasKeptFocus(stroke))
        stroke.raiseTo(Stroke::State::Interrupted);
}

// A key that is not live stays in the table, as it may still be down when the window is active
// again.
void HeldKeys::lose()
{
    for (const std::shared_ptr<Stroke> &stroke : m_table.all()) {
        review(*stroke);
        if (stroke->isLive())
            m_table.remove(*stroke);
    }
    owe([](QQuickItem *) { return true; }, Stroke::State::Interrupted);
    sendOwed();
}

// An item leaves the list in admit(), so one that another forwards the key to hears it once.
void HeldKeys::send(Stroke &stroke)
{
    while (!stroke.owed.isEmpty()) {
        const QPointer<QQuickItem> item = stroke.owed.takeFirst();
        if (!item || actsAtAnyReleaseOf(item, stroke.code))
            continue;
        const std::unique_ptr<QKeyEvent> release(stroke.release->clone());
        m_sending.push_back({release.get(), &stroke, item});
        if (!survives(this, [&] { QCoreApplication::sendEvent(item, release.get()); }))
            return;
        m_sending.pop_back();
    }
}

std::optional<bool> HeldKeys::admitOwn(QQuickItem *item, const QKeyEvent &event) const
{
    if (m_sending.empty() || m_sending.back().event != &event)
        return {};
    return item == m_sending.back().item || admit(*m_sending.back().stroke, item, event);
}

} // namespace touchstage
