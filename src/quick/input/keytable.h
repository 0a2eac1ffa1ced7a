#pragma once

#include <QtGui/QKeyEvent>
#include <QtQuick/QQuickItem>

#include <memory>
#include <optional>
#include <vector>

namespace touchstage {

inline bool isModifierKey(int key)
{
    return (key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock) || key == Qt::Key_AltGr
           || key == Qt::Key_Mode_switch;
}

/// Home, End, an arrow, Page Up or Page Down.
inline bool isNavigationKey(int key)
{
    return key >= Qt::Key_Home && key <= Qt::Key_PageDown;
}

/// Whether the key types nothing itself and changes what the next keys type, like an accent or
/// Compose.
inline bool isDeadKey(int key)
{
    return key == Qt::Key_Multi_key
           || (key >= Qt::Key_Dead_Grave && key <= Qt::Key_Dead_Longsolidusoverlay);
}

/// Windows reports AltGr as Control and Alt.
inline bool isWithControl(const QKeyEvent &event)
{
    return (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier)) == Qt::ControlModifier;
}

/// A key, from its press to its release.
struct Stroke
{
    using Items = QList<QPointer<QQuickItem>>;

    /// A key never goes back to an earlier state.
    enum class State {
        Live,
        Crossed, ///< A dialog has come or gone. The key is live until the focus moves.
        Spent,   ///< A dialog, a guard or cancelTouches() has used the key up. Only step 1 hears it
                 ///< repeat.
        Interrupted, ///< A modal has cut the key off, so nobody hears it repeat.
    };

    void raiseTo(State later) { state = std::max(state, later); }
    bool isLive() const { return state < State::Spent; }

    int code = 0; ///< The key had this code when it went down.
    quint32 scanCode = 0;
    State state = State::Live;
    /// The item that had the focus when the key was last let through, if it ever was.
    std::optional<QPointer<QQuickItem>> focus = {};
    Items holders = {}; ///< The items that Qt has sent its press to, and not yet its release.
    Items owed = {};    ///< These items are to hear the release early.
    std::unique_ptr<QKeyEvent> release = {}; ///< The owed items are sent this event.
    int deliveries = 0;                      ///< How many of its events are with a handler now.
};

/// The keys that are down in a window. It pairs each repeat and release with its press.
class KeyTable
{
public:
    using Strokes = std::vector<std::shared_ptr<Stroke>>;

    /// The key must not be down.
    std::shared_ptr<Stroke> press(const QKeyEvent &event, Stroke::State state);
    /// Returns null if the key is not down.
    std::shared_ptr<Stroke> find(const QKeyEvent &event) const;
    void remove(const Stroke &stroke);
    /// Returns a copy, since a handler may press or release a key.
    Strokes all() const { return m_down; }

private:
    Strokes m_down;
};

} // namespace touchstage
