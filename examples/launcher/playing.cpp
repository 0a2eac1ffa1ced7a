#include "playing.h"

#include <touchstage/stagetester.h>

#include <QtCore/QCoreApplication>
#include <QtCore/QTextStream>
#include <QtQuick/QQuickWindow>

namespace {

class Photographer : public QObject
{
public:
    Photographer(QQuickWindow &window, QImage &picture) : m_window(window), m_picture(picture)
    {
        // The filter that was installed last sees an event first, and a Stage may come yet.
        connect(&window, &QQuickWindow::afterAnimating, this,
                [this] { QCoreApplication::instance()->installEventFilter(this); });
    }

protected:
    bool eventFilter(QObject *receiver, QEvent *event) override
    {
        const bool ends =
            event->type() == QEvent::TouchCancel
            || (event->isPointerEvent() && static_cast<QPointerEvent *>(event)->isEndEvent());
        if (receiver == &m_window && ends)
            m_picture = m_window.grabWindow();
        return false;
    }

private:
    QQuickWindow &m_window;
    QImage &m_picture;
};

} // namespace

Shown showRecording(const QString &file, QQuickWindow &window, QImage *picture)
{
    bool refused = false;
    touchstage::StageTester tester([&refused](const QString &message) {
        qCritical().noquote() << message;
        refused = true;
    });
    std::optional<Photographer> photographer;
    if (picture)
        photographer.emplace(window, *picture);
    const QStringList differences =
        tester.replay(QUrl::fromLocalFile(file), &window, touchstage::ReplayMode::Show);
    if (refused)
        return Shown::Refused;
    QTextStream(stdout) << (differences.isEmpty() ? "Every press went where it had gone."
                                                  : differences.join('\n'))
                        << '\n';
    if (picture && picture->isNull())
        *picture = window.grabWindow();
    return differences.isEmpty() ? Shown::Same : Shown::Different;
}

bool runMonkey(int steps, quint32 seed, QQuickWindow &window, const std::function<void()> &reset,
               const std::function<QString()> &fault)
{
    touchstage::StageTester tester([](const QString &text) { qCritical().noquote() << text; });
    const touchstage::MonkeyResult result = tester.monkey({seed, steps, reset, fault}, &window);
    QTextStream(stdout) << result.text << '\n';
    return result.ok;
}
