#pragma once

#include <touchstage/recognizer.h>

namespace touchstage {

/// What a router's recognizers wait for. Each has one deadline at most.
class Deadlines
{
public:
    bool isEmpty() const { return m_entries.empty(); }
    void add(Recognizer &recognizer, int finger, qint64 time);
    void remove(const Recognizer &recognizer);
    std::optional<qint64> next() const;
    /// Expires those that are due, the earliest first. A device has a clock of its own, so the
    /// time of an event counts only for the deadlines of its finger.
    void pass(qint64 time, std::optional<int> finger = {});

private:
    struct Entry
    {
        Handle<Recognizer> recognizer;
        int finger;
        qint64 time;
    };

    std::vector<Entry> m_entries; // by time, and then as they were added
};

} // namespace touchstage
