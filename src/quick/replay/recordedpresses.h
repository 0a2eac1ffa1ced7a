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
        int key = 0;
        bool isMasked = false;
    };

    Down *find(const RecordedEvent &event, int id)
    {
        const auto found = std::find_if(all.begin(), all.end(), [&](const Down &down) {
            return down.type == event.type && down.screen == event.screen && down.id == id;
        });
        return found == all.end() ? nullptr : found;
    }

    void forget(const RecordedEvent &event, int id)
    {
        if (const Down *down = find(event, id))
            all.erase(down);
    }

    QVarLengthArray<Down, 12> all;
};

} // namespace touchstage
