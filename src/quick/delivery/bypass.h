#pragma once

#include "finger.h"

namespace touchstage {

class WindowHook;

/// Spares a lone finger Qt Quick's searches for targets when they could find only items of ours.
/// That halves the cost of a tap. The event still passes the application's event filters, and
/// those installed on the window since the Stage came into it.
class Bypass : public QObject
{
public:
    explicit Bypass(WindowHook &hook);

    /// The Stage whose business the finger is, if it is nobody else's.
    Bridge *soleStageFor(const Finger &finger) const;
    /// Sends the event as far as the window. Returns false if an event filter has consumed it.
    bool passFilters(QEvent &event);

protected:
    bool eventFilter(QObject *, QEvent *event) override;

private:
    WindowHook &m_hook;
    const QEvent *m_expected = nullptr;
};

} // namespace touchstage
