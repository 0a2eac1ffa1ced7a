#pragma once

#include "modal/windowstack.h"

namespace touchstage {

/// Lets step 1 hear the input of popups that have windows of their own.
class PopupWindowInput
{
public:
    PopupWindowInput(const WindowStack &stages, const WindowClock &clock)
        : m_stages(stages), m_clock(clock)
    {
    }

    /// Returns whether step 1 has handled the event, which the popup is then not to get.
    bool filter(const QWindow &window, const QEvent &event);

private:
    bool pass(const std::function<void(Event &, const StageHost &)> &describe) const;
    bool follow(const QWindow &window, const QPointerEvent &event, const QEventPoint &point);
    Touch touchAt(const QPointerEvent &event, const QEventPoint &point) const;

    const WindowStack &m_stages;
    const WindowClock &m_clock;
    QHash<int, bool> m_handled; // for each finger that is down
};

} // namespace touchstage
