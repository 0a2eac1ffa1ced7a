#pragma once

#include "finger.h"

#include <vector>

namespace touchstage {

/// Looks after the stock items that hold a touch as a mouse while Qt delivers its release.
///
/// Qt forgets which touch is the mouse after a double tap, or when a handler grabs another. The
/// release then goes to nobody, and no cancel follows while another finger is down.
class MissedReleases
{
public:
    explicit MissedReleases(const Fingers &released);

    /// After the delivery: cancels those that are still pressed, and hold none of the fingers.
    void cancelAllBut(const Fingers &fingers) const;

private:
    std::vector<std::pair<std::shared_ptr<Finger>, QPointer<QQuickItem>>> m_holders;
};

} // namespace touchstage
