#pragma once

#include "secrets.h"
#include "timeline.h"
#include "trail.h"

#include <touchstage/detail/recording.h>

#include <optional>

namespace touchstage {

class WindowInput;

/// Where a window's recorded events go.
class Transcript
{
public:
    virtual ~Transcript() = default;

    /// A press that is about to be delivered. The next add() replaces it.
    virtual void announce(const RecordedEvent &) {}
    virtual void add(RecordedEvent &&event) = 0;
    /// The secret that the last mark stands for is still being entered.
    virtual void prolongSecret(qint64 time) = 0;
    /// Grows with each add().
    virtual qint64 position() const = 0;
    /// Takes back what has been added since it was there.
    virtual void rewindTo(qint64 position) = 0;
};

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
    bool isAnythingDown() const { return !m_down.isEmpty(); }
    /// Passes on the press that is being delivered, with whoever has it by now.
    void flush();

protected:
    bool eventFilter(QObject *receiver, QEvent *event) override;

private:
    using Type = RecordedEvent::Type;
    struct Down
    {
        Type type;
        int screen;
        int id;
        QPointF position = {}; // the last that was passed on
        qint64 since = 0;      // the Transcript's position before the press
        int key = 0;
        bool isMasked = false;
    };

    void observe(const QInputEvent &input);
    void readTouch(const QTouchEvent &input, RecordedEvent &event);
    void readButtons(const QSinglePointEvent &input, RecordedEvent &event);
    void readKey(const QKeyEvent &input, RecordedEvent &event);
    void readPoint(RecordedEvent &event, int id, QEventPoint::State state, QPointF position);
    void readHover(RecordedEvent &event, QPointF position);
    bool isEcho(const QMouseEvent &input) const;

    void keep(RecordedEvent &&event);
    void leaveOut(const Trail::Start &from);
    void noteTyping(const QQuickItem *field);

    int screenOf(const QInputDevice *device);
    Down *find(Type type, int screen, int id);
    void cancelFingers(int screen, qint64 time);
    void interrupt();
    void noteSize();

    QQuickWindow &m_window;
    WindowInput &m_input;
    Transcript &m_transcript;
    Timeline m_timeline;
    Secrets m_secrets;
    Trail m_trail;
    Trail::Checkpoint m_before; // the latest event
    qint64 m_time = 0;          // of that
    QVarLengthArray<Down, 12> m_down;
    // These devices are only compared.
    QVarLengthArray<const QInputDevice *, 2> m_screens;
    const QInputDevice *m_stylus = nullptr;
    std::optional<RecordedEvent> m_press;
    QSize m_size;
    bool m_running = true;
    bool m_isDelivering = false;
};

} // namespace touchstage
