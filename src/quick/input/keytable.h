#pragma once

#include <QtGui/QKeyEvent>

#include <vector>

namespace touchstage {

/// The keys that are down in a window. It pairs each repeat and release with its press.
class KeyTable
{
public:
    enum class State {
        Live,
        Spent,       ///< On a dialog, a guard or a Shortcut: only step 1 hears more of it.
        Interrupted, ///< A modal has come or gone since, so nobody does.
    };

    struct Stroke
    {
        int code = 0; ///< As it went down.
        quint32 scanCode = 0;
        State state = State::Live;
        bool isSecond = false; ///< Another key with the same code, such as the other Ctrl, is down.
    };

    void press(const QKeyEvent &event, State state);
    /// One that is not down is live.
    Stroke strokeOf(const QKeyEvent &event) const;
    void release(const QKeyEvent &event);
    void spend(const QKeyEvent &event);
    void spendAll();
    void interrupt();
    void clear() { m_down.clear(); }

private:
    qsizetype indexOf(const QKeyEvent &event) const;

    std::vector<Stroke> m_down;
};

} // namespace touchstage
