#include "clickfocuspause.h"

namespace touchstage {

void ClickFocusPause::pause(QQuickItem *item)
{
    if (const int policy = item->property("focusPolicy").toInt(); policy & Qt::ClickFocus)
        replace({item, "focusPolicy", policy & Qt::TabFocus});
}

void ClickFocusPause::pauseTextField(QQuickItem *item)
{
    if (item->property("activeFocusOnPress").toBool())
        replace({item, "activeFocusOnPress", false});
}

void ClickFocusPause::resumeAll()
{
    for (const Setting &original : std::exchange(m_originals, {}))
        original.apply();
}

void ClickFocusPause::replace(const Setting &setting)
{
    m_originals.push_back({setting.item, setting.name, setting.item->property(setting.name)});
    setting.apply();
}

void ClickFocusPause::Setting::apply() const
{
    const QSignalBlocker quiet(item);
    if (item)
        item->setProperty(name, value);
}

} // namespace touchstage
