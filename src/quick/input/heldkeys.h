#pragma once

#include "keytable.h"
#include "modal/windowstack.h"

namespace touchstage {

/// Sees to it that an item which was sent a key's press hears its release, once, when a dialog or
/// cancelTouches() has come between them. Any other release is left to Qt.
class HeldKeys : public QObject
{
public:
    explicit HeldKeys(const WindowStack &stages);

    KeyTable &table() { return m_table; }
    const KeyTable &table() const { return m_table; }

    /// Counts as a delivery of the key for as long as it lives. No early release overtakes it, and
    /// a dialog that comes or goes meanwhile is that key's doing.
    class Delivery
    {
    public:
        Delivery(HeldKeys &keys, std::shared_ptr<Stroke> stroke);
        ~Delivery();
        Q_DISABLE_COPY_MOVE(Delivery)

    private:
        QPointer<HeldKeys> m_keys;
        std::shared_ptr<Stroke> m_stroke;
    };

    /// Qt is about to send the item an event of that key. Returns whether it may have it.
    static bool admit(Stroke &stroke, QQuickItem *item, const QKeyEvent &event);
    /// The item holds a key, which must end if the item is moved beneath a modal.
    void watch(const QQuickItem *item);
    /// Sends the release to those that have yet to hear it, unless the key is live.
    void end(Stroke &stroke);
    /// Whether the focus is where it was when the key was last let through.
    bool hasKeptFocus(const Stroke &stroke) const;
    /// Interrupts a key that a dialog has taken the focus from.
    void review(Stroke &stroke) const;
    /// The window is not going to hear of the releases.
    void lose();
    /// Leaves every key that is down to Qt, and tells nobody.
    void forget() { m_table = {}; }
    /// If the event is a release that it is sending itself, whether the item may have it.
    std::optional<bool> admitOwn(QQuickItem *item, const QKeyEvent &event) const;

private:
    using Selector = std::function<bool(QQuickItem *)>;
    struct Sending
    {
        const QKeyEvent *event;
        Stroke *stroke;
        const QQuickItem *item;
    };

    void cross(Stroke::State ofItsCause);
    void owe(const Selector &which, Stroke::State state);
    void shutOut(StageHost &host, QQuickItem *subtree);
    void noteMove();
    void sendOwed();
    void send(Stroke &stroke);

    const WindowStack &m_stages;
    KeyTable m_table;
    std::vector<Sending> m_sending; // one inside the other
    bool m_topHasChanged = false;
    bool m_mayOwe = false; // spares each key event a walk over every key that is down
};

} // namespace touchstage
