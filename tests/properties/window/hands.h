#pragma once

#include "rig.h"
#include "step.h"

#include <functional>
#include <map>
#include <set>

/// Turns steps into the events of devices that behave: ten fingers, a mouse, a stylus and keys.
class Hands
{
public:
    using Rig = touchstage::test::Rig;

    void setRig(Rig *rig) { m_rig = rig; }
    void perform(const Step &step);
    void liftAll();
    void cancelTouch();
    void tap(QPointF point);
    void click(QPointF point);

    std::map<int, int> downByDeviceType() const;
    qint64 events() const { return m_events; }
    /// Whether an event in which several fingers go down or lift is under way.
    bool isChangingSeveral() const { return m_changingSeveral; }
    const std::set<int> &keysDown() const { return m_keys; }

    /// Is called just before a key goes down.
    std::function<void(int)> onKeyPress;

private:
    Rig &send();
    void press(const QList<Rig::Finger> &fingers);
    void change(QEventPoint::State state, const QList<Rig::Finger> &fingers);
    void move(int choice, QPointF point);
    void release(int choice, int count);
    void toggleButton(Qt::MouseButton button, QPointF point);
    void toggleKey(int key);
    void sendKey(QEvent::Type type, int key, Rig::Stroke stroke);
    void moveStylus(QPointF point);

    Rig *m_rig = nullptr;
    QMap<int, QPointF> m_fingers;
    Qt::MouseButtons m_buttons;
    Rig::Tip m_tip = Rig::Tip::Hovering;
    std::set<int> m_keys;
    qint64 m_events = 0;
    bool m_changingSeveral = false;
};
