#include "user.h"

#include <QMetaEnum>

namespace touchstage::test {

void User::gesture()
{
    const auto device = Device(m_random.bounded(3));
    const QPointF from = anywhere();
    const QPointF to = anywhere();
    const std::pair<const char *, std::function<void()>> gestures[] = {
        {"tap", [&] { stroke(device, from, from); }},
        {"tap", [&] { stroke(device, to, to); }},
        {"tap on a tab",
         [&] {
             m_screen.tap({from.x(), 280}, device);
         }},
        {"double tap", [&] { doubleTap(device); }},
        {"drag", [&] { stroke(device, from, to); }},
        {"drag", [&] { stroke(device, to, from); }},
        {"swipe from an edge", [&] { swipeFromEdge(device); }},
        {"right click", [&] { clickRightButton(); }},
        {"hover", [&] { m_screen.hover(from); }},
        {"hover with the pen", [&] { m_rig.stylus(from, Rig::Tip::Hovering); }},
        {"wheel", [&] { m_rig.wheel(from); }},
        {"trackpad", [&] { useTrackpad(); }},
        {"fingers", [&] { useFingers(); }},
        {"keys", [&] { type(); }},
        {"keys", [&] { type(); }},
    };
    const auto &[name, make] = gestures[m_random.bounded(int(std::size(gestures)))];
    m_screen.say(QString("# %1 (%2; %3,%4; %5,%6)")
                     .arg(name, QMetaEnum::fromType<Device>().valueToKey(int(device)))
                     .arg(from.x())
                     .arg(from.y())
                     .arg(to.x())
                     .arg(to.y()));
    m_rig.pause();
    make();
    m_rig.settle();
}

// The steps of a stroke are then whole pixels. A Flickable rounds others by the real clock.
QPointF User::anywhere()
{
    return {2 + m_random.bounded(1, 66) * 6., 2 + m_random.bounded(1, 49) * 6.};
}

void User::stroke(Device device, QPointF from, QPointF to)
{
    m_screen.down(device, from);
    if (to != from)
        m_screen.drag(device, from, to);
    m_screen.up(device, to);
}

void User::swipeFromEdge(Device device)
{
    const QPointF inside = anywhere();
    const QPointF edges[] = {
        {2, inside.y()}, {398, inside.y()}, {inside.x(), 2}, {inside.x(), 296}};
    stroke(device, edges[m_random.bounded(4)], inside);
}

void User::doubleTap(Device device)
{
    const QPointF at = anywhere();
    stroke(device, at, at);
    Screen::hardware().timestamp -= Rig::pauseMs; // takes back the pause before the next press
    stroke(device, at, at);
}

void User::clickRightButton()
{
    const QPointF at = anywhere();
    m_rig.mouse(QEvent::MouseButtonPress, at, Qt::RightButton);
    m_rig.mouse(QEvent::MouseButtonRelease, at, Qt::RightButton);
}

void User::useFingers()
{
    constexpr int steps = 12;
    QMap<int, QPointF> down;
    for (int step = 0; step < steps || !down.isEmpty(); ++step) {
        const int id = step < steps ? m_random.bounded(m_fingers) : down.firstKey();
        if (!down.contains(id))
            m_screen.press(down[id] = anywhere(), id);
        else if (step >= steps || m_random.bounded(4) == 0)
            m_screen.release(down.take(id), id);
        else
            m_screen.move(down[id] = ((down[id] + anywhere()) / 2).toPoint(), id);
    }
}

void User::useTrackpad()
{
    const QPointF at = anywhere();
    if (m_random.bounded(2)) {
        for (const auto phase :
             {Qt::ScrollBegin, Qt::ScrollUpdate, Qt::ScrollUpdate, Qt::ScrollEnd})
            m_rig.trackpadScroll(phase, at);
        return;
    }
    m_rig.trackpadGesture(Qt::BeginNativeGesture, at);
    m_rig.trackpadGesture(Qt::ZoomNativeGesture, at, 0.1);
    m_rig.trackpadGesture(Qt::EndNativeGesture, at);
}

void User::type()
{
    static const char *const sequences[] = {
        "A",  "G, H", "G, A",  "Tab",    "Tab, Tab", "Tab, Space",     "Shift+Backtab", "Return",
        "Up", "Down", "Right", "Escape", "Ctrl+S",   "Ctrl+K, Ctrl+S", "Ctrl+K, A"};
    const QKeySequence keys(sequences[m_random.bounded(int(std::size(sequences)))]);
    m_screen.say("# " + keys.toString());
    for (int i = 0; i < keys.count(); ++i) {
        const QKeyCombination stroke = keys[i];
        const bool types = stroke.key() <= Qt::Key_Z && !stroke.keyboardModifiers();
        m_rig.keyClick(stroke.key(), stroke.keyboardModifiers(),
                       types ? QString(QChar(int(stroke.key()))).toLower() : QString());
    }
}

} // namespace touchstage::test
