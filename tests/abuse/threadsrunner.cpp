// Runs a Qt Quick Test file for scripts/threads.
//
// Qt stops the GUI thread while the render thread reads the items, but with a lock that Helgrind
// cannot follow. This repeats that hand-over with one that it can. The way back is a condition
// variable, which Helgrind sees by itself, so whatever either thread does while a frame is being
// drawn is still checked.
#include <QtQuick/QQuickWindow>
#include <QtQuickTest/quicktest.h>

#include <mutex>

class HandOver : public QObject
{
    Q_OBJECT

public Q_SLOTS:
    void applicationAvailable() { QCoreApplication::instance()->installEventFilter(this); }

protected:
    bool eventFilter(QObject *receiver, QEvent *event) override
    {
        auto *window = qobject_cast<QQuickWindow *>(receiver);
        if (window && (event->type() == QEvent::UpdateRequest || event->type() == QEvent::Expose)) {
            // Connected anew for each frame, so that it comes after the library's own slots.
            connect(window, &QQuickWindow::afterAnimating, this, &HandOver::meet,
                    Qt::SingleShotConnection);
            connect(window, &QQuickWindow::beforeFrameBegin, this, &HandOver::meet,
                    Qt::ConnectionType(Qt::DirectConnection | Qt::UniqueConnection));
        }
        return false;
    }

private:
    void meet() { const std::lock_guard lock(m_mutex); }

    std::mutex m_mutex;
};

QUICK_TEST_MAIN_WITH_SETUP(threads, HandOver)
#include "threadsrunner.moc"
