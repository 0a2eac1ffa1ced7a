#pragma once

#include "qt/scopedoverride.h"

#include <list>

namespace touchstage {

/// Keeps items from taking the focus by a press.
class ClickFocusPause
{
public:
    void pause(QObject *item)
    {
        if (const int policy = item->property("focusPolicy").toInt(); policy & Qt::ClickFocus)
            m_overrides.emplace_back(item, "focusPolicy", policy & Qt::TabFocus);
    }
    /// A text field has a setting of its own.
    void pauseTextField(QObject *item)
    {
        if (item->property("activeFocusOnPress").toBool())
            m_overrides.emplace_back(item, "activeFocusOnPress", false);
    }
    void resumeAll() { m_overrides.clear(); }

private:
    std::list<ScopedOverride> m_overrides;
};

} // namespace touchstage
