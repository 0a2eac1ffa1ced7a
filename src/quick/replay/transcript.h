#pragma once

#include <touchstage/detail/recording.h>

namespace touchstage {

/// Where a window's recorded events go.
class Transcript
{
public:
    virtual ~Transcript() = default;

    /// A press that is about to be delivered. The next add() replaces it.
    virtual void announce(const RecordedEvent &) {}
    virtual void add(RecordedEvent &&event) = 0;
    /// The secret that the last mark stands for is still being entered.
    virtual void prolongSecret(qint64 time) = 0;
    /// Grows with each add().
    virtual qint64 position() const = 0;
    /// Takes back what has been added since it was there.
    virtual void rewindTo(qint64 position) = 0;
};

} // namespace touchstage
