#include "inputs.h"

#include "rig.h"

#include <map>

namespace touchstage::test {
namespace {

using Half = Input::Half;
using Kind = Input::Kind;
using State = QEventPoint::State;
using Inputs = std::map<QString, Input>;

constexpr int holdMs = 170; // longer than the long-press thresholds in Victims.qml

// Ways to combine events

void nothing(Rig &, QPointF) {}

Half both(const Half &first, const Half &second)
{
    return [=](Rig &rig, QPointF at) {
        first(rig, at);
        second(rig, at);
    };
}

// Repeats an event along a line going up, in steps of 15 pixels.
Half along(int from, int to, const Half &event)
{
    return [=](Rig &rig, QPointF at) {
        for (int step = from; step <= to; ++step)
            event(rig, at - QPointF(0, 15 * step));
    };
}

Input drag(const Half &down, const Half &move, const Half &up)
{
    return {Kind::Pointer, "moved", both(down, along(1, 3, move)),
            both(along(4, 6, move), along(6, 6, up))};
}

Input hover(const Half &move)
{
    return {Kind::Hover, "moved", along(0, 1, move), along(2, 3, move)};
}

Input hold(const Half &down, const Half &up)
{
    return {Kind::Pointer, "long-pressed",
            [=](Rig &rig, QPointF at) { rig.frozen([&] { down(rig, at); }); },
            [=](Rig &rig, QPointF at) {
                Rig::wait(holdMs);
                Rig::wait(20); // for the timer that an auto-repeat delay starts
                up(rig, at);
            }};
}

// Single events

Half mouse(QEvent::Type type, Qt::MouseButton button = Qt::NoButton)
{
    return [=](Rig &rig, QPointF at) { rig.mouse(type, at, button); };
}

Half scroll(Qt::ScrollPhase phase, int times = 1)
{
    return [=](Rig &rig, QPointF at) {
        for (int i = 0; i < times; ++i)
            rig.trackpadScroll(phase, at);
    };
}

Half gesture(Qt::NativeGestureType type, qreal value = 0)
{
    return [=](Rig &rig, QPointF at) { rig.trackpadGesture(type, at, value); };
}

Half finger(State state)
{
    return [=](Rig &rig, QPointF at) { rig.touch(state, {{1, at}}); };
}

// Two fingers side by side, moving apart.
Half fingers(State state, int from, int to)
{
    return [=](Rig &rig, QPointF at) {
        for (int step = from; step <= to; ++step) {
            const QPointF half(15 + 10 * step, 0);
            rig.touch(state, {{1, at - half}, {2, at + half}});
        }
    };
}

Half stylus(Rig::Tip tip)
{
    return [=](Rig &rig, QPointF at) { rig.stylus(at, tip); };
}

Half key(QEvent::Type type, int code, const QString &text, Rig::Stroke stroke = Rig::Stroke::First)
{
    return [=](Rig &rig, QPointF) { rig.key(type, code, {}, text, stroke); };
}

Half keyClick(int code, Qt::KeyboardModifiers modifiers = {})
{
    return [=](Rig &rig, QPointF) { rig.keyClick(code, modifiers); };
}

// The gestures, by device

Inputs mouseInputs()
{
    const Half move = mouse(QEvent::MouseMove);
    const Half press = both(move, mouse(QEvent::MouseButtonPress, Qt::LeftButton));
    const Half release = mouse(QEvent::MouseButtonRelease, Qt::LeftButton);
    const Half wheel = [](Rig &rig, QPointF at) { rig.wheel(at); };
    const Half dragOver = [](Rig &rig, QPointF at) { rig.dragOver(at); };
    const Half drop = [](Rig &rig, QPointF at) { rig.drop(at); };
    return {
        {"click", {Kind::Pointer, "clicked", press, release}},
        {"right-click",
         {Kind::Pointer, "clicked", both(move, mouse(QEvent::MouseButtonPress, Qt::RightButton)),
          mouse(QEvent::MouseButtonRelease, Qt::RightButton)}},
        {"double-click",
         {Kind::Pointer, "double-clicked", both(press, release), both(press, release)}},
        {"mouse-drag", drag(press, move, release)},
        {"mouse-hold", hold(press, release)},
        {"hover", hover(move)},
        {"hover-rest", {Kind::Hover, "engaged", along(0, 1, move), nothing}},
        {"wheel", {Kind::Pointer, "moved", both(move, wheel), wheel}},
        {"drop",
         {Kind::Pointer, "dropped", along(0, 1, dragOver),
          both(along(2, 3, dragOver), along(3, 3, drop))}},
    };
}

Inputs trackpadInputs()
{
    const Half move = mouse(QEvent::MouseMove);
    const Half zoom = gesture(Qt::ZoomNativeGesture, 0.1);
    return {
        {"trackpad-scroll",
         {Kind::Pointer, "moved",
          both(move, both(scroll(Qt::ScrollBegin), scroll(Qt::ScrollUpdate, 3))),
          both(scroll(Qt::ScrollUpdate, 2), scroll(Qt::ScrollEnd))}},
        {"trackpad-pinch",
         {Kind::Pointer, "moved", both(move, both(gesture(Qt::BeginNativeGesture), zoom)),
          both(zoom, gesture(Qt::EndNativeGesture))}},
    };
}

Inputs touchInputs()
{
    const Half down = finger(State::Pressed);
    const Half up = finger(State::Released);
    return {
        {"tap", {Kind::Pointer, "clicked", down, up}},
        {"touch-drag", drag(down, finger(State::Updated), up)},
        {"touch-hold", hold(down, up)},
        {"pinch",
         {Kind::Pointer, "moved",
          both(fingers(State::Pressed, 0, 0), fingers(State::Updated, 1, 4)),
          both(fingers(State::Updated, 5, 6), fingers(State::Released, 6, 6))}},
    };
}

Inputs stylusInputs()
{
    const Half up = stylus(Rig::Tip::Hovering);
    const Half down = stylus(Rig::Tip::Touching);
    // Without the approach Qt 6.4 takes any second tap on the same spot for a double click.
    const Half press = both(along(-1, 0, up), down);
    return {
        {"stylus-tap", {Kind::Pointer, "clicked", press, up}},
        {"stylus-drag", drag(press, down, up)},
        {"stylus-hover", hover(up)},
    };
}

Inputs keyboardInputs()
{
    const auto tab = [](const Half &once) {
        return Input{Kind::Keyboard, "focused", both(once, once), both(once, once)};
    };
    return {
        {"key",
         {Kind::Keyboard, "typed", key(QEvent::KeyPress, Qt::Key_A, "a"),
          both(key(QEvent::KeyPress, Qt::Key_A, "a", Rig::Stroke::AutoRepeat),
               key(QEvent::KeyRelease, Qt::Key_A, "a"))}},
        {"space",
         {Kind::Keyboard, "clicked", key(QEvent::KeyPress, Qt::Key_Space, " "),
          key(QEvent::KeyRelease, Qt::Key_Space, " ")}},
        {"ctrl-k",
         {Kind::Keyboard, "triggered", keyClick(Qt::Key_K, Qt::ControlModifier), nothing}},
        {"tab", tab(keyClick(Qt::Key_Tab))},
        {"backtab", tab(keyClick(Qt::Key_Backtab, Qt::ShiftModifier))},
        {"ime", {Kind::Keyboard, "typed", [](Rig &rig, QPointF) { rig.commitText("x"); }, nothing}},
    };
}

} // namespace

const Input &inputNamed(const QString &name)
{
    static const Inputs inputs = [] {
        Inputs all = mouseInputs();
        all.merge(trackpadInputs());
        all.merge(touchInputs());
        all.merge(stylusInputs());
        all.merge(keyboardInputs());
        return all;
    }();
    return inputs.at(name);
}

} // namespace touchstage::test
