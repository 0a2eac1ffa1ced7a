#pragma once

#include <touchstage/detail/recording.h>

namespace touchstage {

/// The fingers, buttons and keys whose press is in a recording, and whose release is not yet.
class RecordedPresses
{
public:
    using Type = RecordedEvent::Type;
    struct Down
    {
        Type type;
        int screen;
        int id;
        QPointF position = {}; ///< The last that was passed on.
        qint64 since = 0;      ///< The Transcript's position before the press.
        int recordedId = 0;    ///< A key's code, or a pointer's id in the recording.
        bool isMasked = false;
    };

    Down *find(const RecordedEvent &event, int id, int Down::*field = &Down::id)
    {
        const auto found = std::find_if(all.begin(), all.end(), [&](const Down &down) {
            return down.type == event.type && down.screen == event.screen && down.*field == id;
        });
        return found == all.end() ? nullptr : found;
    }

    /// Returns the lowest id that no finger has that is down or in the event.
    int freeId(const RecordedEvent &event)
    {
        int id = 0;
        const auto hasIt = [&id](const RecordedPoint &point) { return point.id == id; };
        while (find(event, id, &Down::recordedId)
               || std::any_of(event.points.begin(), event.points.end(), hasIt))
            ++id;
        return id;
    }

    QVarLengthArray<Down, 12> all;
};

} // namespace touchstage
