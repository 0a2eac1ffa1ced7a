#pragma once

#include <touchstage/touch.h>

#include <optional>

namespace touchstage {

/// Recognises the second tap of a double tap whose first has changed what is on the screen.
class DoubleTapGuard
{
public:
    void arm(const Touch &firstTap, qint64 interval);
    /// The interval runs from the first tap's release.
    void noteRelease(const Touch &touch);
    bool catches(const Touch &press) const;
    void disarm() { m_firstTap.reset(); }

private:
    std::optional<Touch> m_firstTap;
    qint64 m_interval = 0;
};

} // namespace touchstage
