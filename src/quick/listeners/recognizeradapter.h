#pragma once

#include "items/windowclock.h"
#include "mirror/itemnode.h"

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
template<typename Base>
class RecognizerAdapter : public Base, public Representative
{
public:
    template<typename... Arguments>
    explicit RecognizerAdapter(QObject &object, Arguments... arguments)
        : Base(arguments...), m_object(object)
    {
    }

    QObject *represented() const override { return &m_object; }

protected:
    GestureThresholds thresholdsFor(const Touch &touch) const override
    {
        return Base::kind() == Recognizer::Kind::Click ? platformThresholds(touch)
                                                       : dragThresholds(touch, Base::node());
    }

    bool isInSight(QPointF stagePoint) const override
    {
        return !isClippedAtStage(*Base::node(), stagePoint);
    }

    void deadlineChanged(std::optional<qint64> delay) override
    {
        if (delay)
            m_timer.start(clockOf(&m_object), *delay, [this] { Base::expire(); });
        else
            m_timer.stop();
    }

private:
    QObject &m_object;
    ClockTimer m_timer;
};

} // namespace touchstage
