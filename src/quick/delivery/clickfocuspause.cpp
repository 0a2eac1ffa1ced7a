#include "clickfocuspause.h"

#include "items/itemtree.h"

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
    for (const auto &[item, name, value] : std::exchange(m_originals, {})) {
        if (item)
            setQuietly(item, name, value);
    }
}

void ClickFocusPause::replace(const Setting &setting)
{
    m_originals.push_back({setting.item, setting.name, setting.item->property(setting.name)});
    setQuietly(setting.item, setting.name, setting.value);
}

} // namespace touchstage
