#pragma once

#include <touchstage/export.h>

#include <QtCore/QPointer>
#include <QtCore/QString>

class QQuickWindow;

// What the generic plugin, a replay and the monkey need of a window. This header may change in any
// release.
namespace touchstage {

class WindowClock;

/// Keeps a Stage laid over the window whenever it has none of its own, until the result is deleted.
/// The window owns that. It is null if this is being done already.
TOUCHSTAGE_EXPORT QObject *attachStage(QQuickWindow &window);

struct Taker
{
    /// Null for nobody, and for a receiver that is written in C++.
    QObject *object = nullptr;
    /// As recordings name it. Unlike describe(), it stays the same when its QML file is edited.
    QString name;
};

/// Who holds the press with this Touch::id.
TOUCHSTAGE_EXPORT Taker takerOf(QQuickWindow &window, int touchId);
/// Whether a modal of any Stage in the window is over the object.
TOUCHSTAGE_EXPORT bool isBlockedIn(const QQuickWindow &window, QObject *object);

/// While it lives, the clock on which a window's gestures and guards wait moves only by advance().
class TOUCHSTAGE_EXPORT PausedClock
{
public:
    explicit PausedClock(QQuickWindow &window);
    ~PausedClock();
    Q_DISABLE_COPY_MOVE(PausedClock)

    void advance(qint64 milliseconds);

private:
    QPointer<WindowClock> m_clock;
};

} // namespace touchstage
