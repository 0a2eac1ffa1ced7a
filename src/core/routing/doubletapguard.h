#pragma once

#include <touchstage/detail/hosted.h>

#include <optional>
#include <vector>

namespace touchstage {

/// Recognises the second tap of a double tap whose first has changed what is on the screen.
class DoubleTapGuard
{
public:
    void arm(const Touch &firstTap, qint64 interval, HostedRouting::Delay delay);
    /// The interval runs from the first tap's release, or from the end of the delay if that is
    /// later.
    void noteRelease(const Touch &touch);
    /// A first tap catches one press, unless the dialog was slow to appear and the user may still
    /// be tapping. It may be asked about that press again.
    bool catches(const Touch &press);

private:
    struct FirstTap
    {
        Touch touch;
        qint64 interval;
        qint64 armedAt;
        HostedRouting::Delay delay;
        bool mayBeDown = true;
        std::optional<std::pair<int, qint64>> caught = {}; // the id and time of its one press

        bool isInTime(const Touch &press) const;
        bool catches(const Touch &press);
    };

    std::vector<FirstTap> m_taps;
};

} // namespace touchstage
