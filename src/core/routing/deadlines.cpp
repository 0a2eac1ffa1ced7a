#include "deadlines.h"

#include <algorithm>

namespace touchstage {

void Deadlines::add(Recognizer &recognizer, int finger, qint64 time)
{
    const auto later =
        std::upper_bound(m_entries.begin(), m_entries.end(), time,
                         [](qint64 t, const Entry &entry) { return t < entry.time; });
    m_entries.insert(later, {&recognizer, finger, time});
}

void Deadlines::remove(const Recognizer &recognizer)
{
    const auto goes = [&](const Entry &entry) {
        return !entry.recognizer || entry.recognizer == &recognizer;
    };
    m_entries.erase(std::remove_if(m_entries.begin(), m_entries.end(), goes), m_entries.end());
}

std::optional<qint64> Deadlines::next() const
{
    for (const Entry &entry : m_entries) {
        if (entry.recognizer)
            return entry.time;
    }
    return {};
}

void Deadlines::pass(qint64 time, std::optional<int> finger)
{
    const auto isDue = [&](const Entry &entry) {
        return entry.recognizer && entry.time <= time && (!finger || entry.finger == *finger);
    };
    for (;;) {
        const auto due = std::find_if(m_entries.begin(), m_entries.end(), isDue);
        if (due == m_entries.end())
            return;
        Recognizer *recognizer = due->recognizer;
        m_entries.erase(due);
        recognizer->expire();
    }
}

} // namespace touchstage
