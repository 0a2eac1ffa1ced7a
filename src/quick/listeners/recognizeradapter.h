#pragma once

#include "items/windowclock.h"
#include "types/inputreceiver.h"

#include <touchstage/recognizer.h>

namespace touchstage {

GestureThresholds platformThresholds(const Touch &touch);
/// The same, but a drag starts no later than that of a scaled-down Flickable around the node, which
/// would otherwise win what should be a tie.
GestureThresholds dragThresholds(const Touch &touch, const Node *node);
WindowClock &clockOf(QObject *object);
/// Whether a stock Flickable or handler between the event's target and the node would take the
/// drag. It is farther inside, but hears each move later.
bool isDragOfInnerStockItem(const Event &event, const Node *node);
/// Whether the Stage, or an item around it, clips the node away at a point of that Stage.
bool isClippedAtStage(const Node &node, QPointF point);

/// A core recognizer that works for a QML object, by the platform's thresholds and the window's
/// clock.
template<typename Base, typename Owner>
class RecognizerAdapter : public ReceiverAdapter<Base, Owner>
{
public:
    using ReceiverAdapter<Base, Owner>::ReceiverAdapter;

protected:
    GestureThresholds thresholdsFor(const Touch &touch) const override
    {
        return Base::kind() == Recognizer::Kind::Click ? platformThresholds(touch)
                                                       : dragThresholds(touch, Base::node());
    }

    bool mayStart(const Event &event) const override
    {
        return !isDragOfInnerStockItem(event, Base::node());
    }

    bool isInSight(QPointF stagePoint) const override
    {
        return !isClippedAtStage(*Base::node(), stagePoint);
    }

    void deadlineChanged(std::optional<qint64> delay) override
    {
        if (delay)
            m_timer.start(clockOf(this->represented()), *delay, [this] { Base::expire(); });
        else
            m_timer.stop();
    }

private:
    ClockTimer m_timer;
};

} // namespace touchstage
