#include "hands.h"

#include <QtCore/QScopedValueRollback>

#include <string_view>

namespace {

constexpr int fingerCount = 10;
constexpr Qt::Key keys[] = {Qt::Key_A, Qt::Key_B, Qt::Key_Space, Qt::Key_Tab, Qt::Key_Escape};

} // namespace

// Handlers call this anew while an event is under way, so each state changes before its event goes.
void Hands::perform(const Step &step)
{
    const std::string_view name = step.name;
    const QPointF point = step.point + QPointF(3, 3);
    if (name == "press") {
        press({{step.subject % fingerCount, point}});
    } else if (name == "pressTwo") {
        press({{step.subject % fingerCount, point},
               {(step.subject + 1) % fingerCount, point.transposed()}});
    } else if (name == "move") {
        move(step.subject, point);
    } else if (name == "swipe") {
        for (int i = 0; i < 4 && !m_fingers.isEmpty(); ++i) {
            const QPointF from = *std::next(m_fingers.begin(), step.subject % m_fingers.size());
            move(step.subject, from + QPointF(0, point.y() > 100 ? 12 : -12));
        }
    } else if (name == "release" || name == "releaseTwo") {
        release(step.subject, name == "release" ? 1 : 2);
    } else if (name == "cancelTouch") {
        cancelTouch();
    } else if (name == "mouseButton") {
        toggleButton(step.subject % 5 ? Qt::LeftButton : Qt::RightButton, point);
    } else if (name == "mouseMove") {
        send().mouse(QEvent::MouseMove, point);
    } else if (name == "stylusTip") {
        m_tip = m_tip == Rig::Tip::Touching ? Rig::Tip::Hovering : Rig::Tip::Touching;
        moveStylus(point);
    } else if (name == "stylusMove") {
        moveStylus(point);
    } else if (name == "wheel") {
        send().wheel(point);
    } else if (name == "key") {
        toggleKey(keys[step.subject % std::size(keys)]);
    } else if (name == "repeatKey") {
        if (!m_keys.empty())
            sendKey(QEvent::KeyPress, *std::next(m_keys.begin(), step.subject % int(m_keys.size())),
                    Rig::Stroke::AutoRepeat);
    } else {
        liftAll();
    }
}

void Hands::liftAll()
{
    while (!m_fingers.isEmpty())
        release(0, 1);
    for (const Qt::MouseButton button : {Qt::LeftButton, Qt::RightButton}) {
        if (m_buttons & button)
            toggleButton(button, {});
    }
    if (std::exchange(m_tip, Rig::Tip::Hovering) == Rig::Tip::Touching)
        moveStylus({});
    while (!m_keys.empty())
        toggleKey(*m_keys.begin());
}

void Hands::cancelTouch()
{
    m_fingers.clear();
    send().cancelTouch();
}

void Hands::tap(QPointF point)
{
    m_rig->pause();
    press({{0, point}});
    release(0, 1);
}

void Hands::click(QPointF point)
{
    m_rig->pause();
    toggleButton(Qt::LeftButton, point);
    toggleButton(Qt::LeftButton, point);
}

std::map<int, int> Hands::downByDeviceType() const
{
    using Type = QInputDevice::DeviceType;
    return {{int(Type::TouchScreen), int(m_fingers.size())},
            {int(Type::Mouse), int(qPopulationCount(uint(m_buttons)))},
            {int(Type::Stylus), m_tip == Rig::Tip::Touching}};
}

Hands::Rig &Hands::send()
{
    ++m_events;
    return *m_rig;
}

void Hands::press(const QList<Rig::Finger> &fingers)
{
    QList<Rig::Finger> fresh = fingers;
    fresh.removeIf([this](const Rig::Finger &finger) { return m_fingers.contains(finger.id); });
    for (const Rig::Finger &finger : std::as_const(fresh))
        m_fingers.insert(finger.id, finger.at);
    change(QEventPoint::Pressed, fresh);
}

void Hands::change(QEventPoint::State state, const QList<Rig::Finger> &fingers)
{
    const QScopedValueRollback several(m_changingSeveral, m_changingSeveral || fingers.size() > 1);
    if (!fingers.isEmpty())
        send().touch(state, fingers);
}

void Hands::move(int choice, QPointF point)
{
    if (m_fingers.isEmpty())
        return;
    const auto finger = std::next(m_fingers.begin(), choice % m_fingers.size());
    *finger = point;
    send().touch(QEventPoint::Updated, {{finger.key(), point}});
}

void Hands::release(int choice, int count)
{
    QList<Rig::Finger> lifted;
    while (lifted.size() < count && !m_fingers.isEmpty()) {
        const int id = std::next(m_fingers.begin(), choice % m_fingers.size()).key();
        lifted.append({id, m_fingers.take(id)});
    }
    change(QEventPoint::Released, lifted);
}

void Hands::toggleButton(Qt::MouseButton button, QPointF point)
{
    m_buttons ^= button;
    send().mouse(m_buttons & button ? QEvent::MouseButtonPress : QEvent::MouseButtonRelease, point,
                 button);
}

void Hands::toggleKey(int key)
{
    const bool isPress = m_keys.insert(key).second;
    if (!isPress)
        m_keys.erase(key);
    sendKey(isPress ? QEvent::KeyPress : QEvent::KeyRelease, key, Rig::Stroke::First);
}

void Hands::sendKey(QEvent::Type type, int key, Rig::Stroke stroke)
{
    if (type == QEvent::KeyPress && stroke == Rig::Stroke::First)
        onKeyPress(key);
    send().key(type, key, {}, key < Qt::Key_Escape ? QString(QChar(key)) : QString(), stroke);
}

void Hands::moveStylus(QPointF point)
{
    send().stylus(point, m_tip);
}
