#pragma once

#include "qt/propertyloan.h"
#include "qt/scopedoverride.h"

#include <QtQuick/QQuickItem>

#include <list>

namespace touchstage {

/// Keeps items from taking the focus by a press.
class ClickFocusPause
{
public:
    /// One that has it is left alone: on Qt 6.12 a ComboBox that takes none misses a double tap.
    void pause(QQuickItem *item)
    {
        if (item->hasActiveFocus())
            return;
        constexpr int unusedByItself = Qt::StrongFocus & ~(Qt::TabFocus | Qt::ClickFocus);
        if (const int policy = item->property("focusPolicy").toInt(); policy & Qt::ClickFocus)
            m_overrides.emplace_back(item, "focusPolicy", (policy & Qt::TabFocus) | unusedByItself);
    }
    /// A text field has a setting of its own.
    void pauseTextField(QObject *item)
    {
        if (item->property("activeFocusOnPress").toBool())
            m_loans.emplace_back(item, "activeFocusOnPress", false, item);
    }
    void resumeAll()
    {
        m_overrides.clear();
        std::exchange(m_loans, {});
    }

private:
    std::list<ScopedOverride> m_overrides;
    std::list<PropertyLoan> m_loans;
};

} // namespace touchstage
