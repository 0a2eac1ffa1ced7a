#pragma once

#include "transcriber.h"

#include <deque>

namespace touchstage {

/// The latest events of a window. A press that reaches into the stretch keeps its beginning.
class Stretch : public Transcript
{
public:
    int duration() const { return m_duration; }
    void setDuration(int milliseconds) { m_duration = milliseconds; }
    void restart(QSize windowSize);

    void add(RecordedEvent &&event) override;
    void prolongSecret(qint64 time) override;
    qint64 position() const override { return m_forgotten + qint64(m_events.size()); }
    void rewindTo(qint64 position) override;
    /// Forgets what is older than the duration.
    void moveOnTo(qint64 time);
    /// With `lastsUntil`, the recording goes on to that time. Returns whether all was written.
    bool write(QIODevice &file, qreal scale, std::optional<qint64> lastsUntil) const;

private:
    void forgetFirst();
    void carry(const RecordedEvent &event, RecordedPoint &point);

    std::deque<RecordedEvent> m_events;
    /// From before those: each press that was still down, and its last move.
    std::vector<RecordedEvent> m_carried;
    QSize m_size;           // at the start
    qint64 m_forgotten = 0; // how many events
    qint64 m_start = 0;
    int m_duration = 60'000;
};

} // namespace touchstage
