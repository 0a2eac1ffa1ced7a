#pragma once

#include "items/frame.h"

namespace touchstage {

class Bridge;

/// An item that gives a Stage a place in Qt's delivery. The WindowHook intercepts its events.
class Surface : public Frame
{
    Q_OBJECT

public:
    enum class Role {
        Floor,  ///< Around everything: the last to be offered an event.
        Deck,   ///< Around the modals and the Foregrounds.
        Probe,  ///< Above everything: the first to be offered an event.
        Shield, ///< Around a modal: where input that it does not use stops.
        Keeper, ///< Holds the grab of a press that stock items may take.
        Sink,   ///< Holds the grab of a press that they may not.
    };

    Surface(Role role, QQuickItem *parent, Bridge &bridge);

    Role role() const { return m_role; }
    /// Null once the Stage is being destroyed.
    Bridge *bridge() const;

    bool contains(const QPointF &point) const override;

protected:
    bool childMouseEventFilter(QQuickItem *receiver, QEvent *event) override;

private:
    Role m_role;
    QPointer<Bridge> m_bridge;
};

/// Has the item end hover, the cursor's shape and drags, for all that is beneath it.
void setStopsPointers(QQuickItem *item, bool stops);

} // namespace touchstage
