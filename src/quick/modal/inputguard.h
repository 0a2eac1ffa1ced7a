#pragma once

#include "items/guardperiod.h"
#include "stage/stagehost.h"

namespace touchstage {

/// Drops the presses that come too soon after a dialog has opened or closed, or while one leaves.
class InputGuard : public QObject
{
public:
    explicit InputGuard(StageHost &host);

    /// Just above the top modal. What is above the line is not guarded.
    QQuickItem *line() const { return m_line; }
    /// It stays in the Stage unless it is given the root.
    void placeLine(qreal z, QQuickItem *windowRoot);
    /// The time counts from the next frame.
    void start(int milliseconds);
    void stop();
    void setModalIsLeaving(bool leaving);
    bool isTimeRunning() const { return m_period.isRunning(); }

private:
    void update();

    StageHost &m_host;
    Frame *m_line;
    GuardPeriod m_period{[this] { update(); }};
    bool m_leaving = false;
};

} // namespace touchstage
