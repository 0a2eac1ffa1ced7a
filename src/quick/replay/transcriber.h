#pragma once

#include "redactor.h"
#include "secrets.h"
#include "timeline.h"

#include <optional>

namespace touchstage {

class WindowInput;

/// Turns a window's input into recorded events. It leaves out the secrets, what Qt makes of other
/// events, and the rest of any press whose beginning it has not passed on.
class Transcriber : public QObject
{
public:
    /// It must not outlive the window.
    Transcriber(QQuickWindow &window, Transcript &transcript);

    void setRecordsText(bool records) { m_secrets.setRecordsText(records); }
    /// Stopping ends the presses that are down.
    void setRunning(bool running);

    RecordingHeader header() const;
    qint64 now() const { return m_timeline.now(); }
    bool isAnythingDown() const { return !m_down.all.isEmpty(); }
    /// Passes on the press that is being delivered, with whoever has it by now.
    void flush();

protected:
    bool eventFilter(QObject *receiver, QEvent *event) override;

private:
    using Type = RecordedEvent::Type;
    using Down = RecordedPresses::Down;

    void observe(const QInputEvent &input);
    void readTouch(const QTouchEvent &input, RecordedEvent &event);
    void readButtons(const QSinglePointEvent &input, RecordedEvent &event);
    void readKey(const QKeyEvent &input, RecordedEvent &event);
    void readPoint(RecordedEvent &event, int id, QEventPoint::State state, QPointF position);
    void readHover(RecordedEvent &event, QPointF position);
    bool isEcho(const QMouseEvent &input) const;

    void keep(RecordedEvent &&event);
    bool isSecretInterrupted() const;
    void noteTyping(const QQuickItem *field, Passwords::Typing typing);

    int screenOf(const QInputDevice *device);
    void cancelFingers(int screen, qint64 time);
    void interrupt();
    void noteSize();

    QQuickWindow &m_window;
    WindowInput &m_input;
    Transcript &m_transcript;
    Timeline m_timeline;
    Secrets m_secrets;
    RecordedPresses m_down;
    Redactor m_redactor;
    // These devices are only compared.
    QVarLengthArray<const QInputDevice *, 2> m_screens;
    const QInputDevice *m_stylus = nullptr;
    std::optional<RecordedEvent> m_press;
    bool m_running = true;
    bool m_isDelivering = false;
    bool m_isPressingKey = false;
};

} // namespace touchstage
