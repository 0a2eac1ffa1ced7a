#include "keytable.h"

#include <algorithm>

namespace touchstage {

namespace {

bool typesSymbol(int code)
{
    return code > Qt::Key_Space && code < Qt::Key_Escape && !QChar::isLetter(code);
}

} // namespace

std::shared_ptr<Stroke> KeyTable::press(const QKeyEvent &event, Stroke::State state)
{
    return m_down.emplace_back(
        std::make_shared<Stroke>(Stroke{event.key(), event.nativeScanCode(), state}));
}

// A key that went down as "!" comes up as "1" if Shift is let go first. Without scan codes, as on
// macOS and Android, that can only be the latest such key.
std::shared_ptr<Stroke> KeyTable::find(const QKeyEvent &event) const
{
    const auto latest = [this](auto test) {
        const auto found = std::find_if(m_down.rbegin(), m_down.rend(),
                                        [&](const auto &stroke) { return test(*stroke); });
        return found == m_down.rend() ? nullptr : *found;
    };
    const quint32 scanCode = event.nativeScanCode();
    std::shared_ptr<Stroke> same = latest([&](const Stroke &stroke) {
        return scanCode && stroke.scanCode ? stroke.scanCode == scanCode
                                           : stroke.code == event.key();
    });
    const bool isNew = event.type() != QEvent::KeyRelease && !event.isAutoRepeat();
    if (same || scanCode || isNew || !typesSymbol(event.key()))
        return same;
    return latest(
        [](const Stroke &stroke) { return stroke.scanCode == 0 && typesSymbol(stroke.code); });
}

void KeyTable::remove(const Stroke &stroke)
{
    const auto isIt = [&stroke](const auto &other) { return other.get() == &stroke; };
    m_down.erase(std::remove_if(m_down.begin(), m_down.end(), isIt), m_down.end());
}

} // namespace touchstage
