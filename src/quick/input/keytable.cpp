#include "keytable.h"

#include <algorithm>

namespace touchstage {

namespace {

bool typesSymbol(int code)
{
    return code > Qt::Key_Space && code < Qt::Key_Escape && !QChar::isLetter(code);
}

} // namespace

// A key that went down as "!" comes up as "1" if Shift is let go first. Without scan codes, as on
// macOS and Android, that can only be the latest such key.
qsizetype KeyTable::indexOf(const QKeyEvent &event) const
{
    const auto latest = [this](auto test) {
        return m_down.rend() - std::find_if(m_down.rbegin(), m_down.rend(), test) - 1;
    };
    if (const quint32 scanCode = event.nativeScanCode())
        return latest([scanCode](const Stroke &stroke) { return stroke.scanCode == scanCode; });
    const qsizetype same = latest([&](const Stroke &stroke) { return stroke.code == event.key(); });
    const bool isNew = event.type() != QEvent::KeyRelease && !event.isAutoRepeat();
    if (same >= 0 || isNew || !typesSymbol(event.key()))
        return same;
    return latest(
        [](const Stroke &stroke) { return stroke.scanCode == 0 && typesSymbol(stroke.code); });
}

void KeyTable::press(const QKeyEvent &event, State state)
{
    release(event); // that of its last press may have been lost
    m_down.push_back({event.key(), event.nativeScanCode(), state});
}

KeyTable::Stroke KeyTable::strokeOf(const QKeyEvent &event) const
{
    const qsizetype index = indexOf(event);
    if (index < 0)
        return {event.key()};
    Stroke stroke = m_down[index];
    stroke.isSecond =
        std::count_if(m_down.begin(), m_down.end(),
                      [&](const Stroke &other) {
                          return other.code == stroke.code && other.state == stroke.state;
                      })
        > 1;
    return stroke;
}

void KeyTable::release(const QKeyEvent &event)
{
    if (const qsizetype index = indexOf(event); index >= 0)
        m_down.erase(m_down.begin() + index);
}

void KeyTable::spend(const QKeyEvent &event)
{
    if (const qsizetype index = indexOf(event); index >= 0)
        m_down[index].state = std::max(m_down[index].state, State::Spent);
}

void KeyTable::spendAll()
{
    for (Stroke &stroke : m_down)
        stroke.state = std::max(stroke.state, State::Spent);
}

void KeyTable::interrupt()
{
    for (Stroke &stroke : m_down)
        stroke.state = State::Interrupted;
}

} // namespace touchstage
