#pragma once

#include <touchstage/detail/hosted.h>

#include <optional>

namespace touchstage {

/// Recognises the second tap of a double tap whose first has changed what is on the screen.
class DoubleTapGuard
{
public:
    void arm(const Touch &firstTap, qint64 interval, HostedRouting::Delay delay);
    /// The interval runs from the first tap's release, or from the end of the delay if that is
    /// later.
    void noteRelease(const Touch &touch);
    bool catches(const Touch &press) const;
    /// Disarms the guard once it has caught a press, unless the dialog was slow to appear and the
    /// user may still be tapping.
    void notePress(const Touch &press);

private:
    qint64 delayFor(const Touch &press) const;

    std::optional<Touch> m_firstTap;
    qint64 m_interval = 0;
    qint64 m_armedAt = 0;
    HostedRouting::Delay m_delay;
};

} // namespace touchstage
