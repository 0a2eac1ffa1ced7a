#pragma once

#include "items/windowclock.h"
#include "types/stage.h"

namespace touchstage {

/// Tells whether a finger or a mouse button is down on a dialog, whoever has taken it.
class DialogFingers : public QObject
{
    Q_OBJECT

public:
    explicit DialogFingers(QQuickItem *dialog) : m_dialog(dialog) {}

    /// Fingers that are down already do not count. Null ends the watch.
    void watch(Stage *stage);
    /// If so, lifted() follows.
    bool areDown();

Q_SIGNALS:
    void lifted();

private:
    void look();
    void stopLooking();

    QQuickItem *m_dialog;
    QPointer<Stage> m_stage;
    Touches m_older;
    QMetaObject::Connection m_connection; // while lifted() is owed
    ClockTimer m_retry;                   // a cancel is not announced
};

} // namespace touchstage
