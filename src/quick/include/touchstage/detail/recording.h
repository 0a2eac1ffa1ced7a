#pragma once

#include <touchstage/export.h>

#include <QtCore/QFile>
#include <QtCore/QJsonObject>
#include <QtCore/QSize>
#include <QtCore/QVarLengthArray>
#include <QtGui/QEventPoint>

// What the recorder and the tester share of recordings. This header may change in any release; the
// format, which docs/recording-format.md describes, does not.
namespace touchstage {

struct RecordingHeader
{
    static constexpr int version = 1;
    static constexpr qint64 largestFile = qint64(1) << 30;
    static constexpr int largestWindow = 16384;

    QSize size;
    qreal scale = 1;
};

/// A finger, a button or a key, in one event.
struct RecordedPoint
{
    /// A finger's id, a Qt::MouseButton or a Qt::Key. It is 0 for a masked key, and for a move of
    /// the mouse or the stylus.
    int id = 0;
    QEventPoint::State state = QEventPoint::Updated;
    QPointF position = {};
    /// Empty if it is not known.
    QString takenBy = {};
};

struct RecordedEvent
{
    enum class Type {
        Touch,
        Mouse,
        Stylus,
        Key,
        Wheel,
        Gesture,
        Cancel,    ///< Of one touchscreen's fingers.
        Interrupt, ///< Every press ends without its release.
        Leave,
        Resize,
        Secret, ///< Stands for the input that was left out here.
        Wait,
    };
    static constexpr int mostScreens = 16;

    Type type = Type::Wait;
    qint64 time = 0;
    /// The fingers that changed. Each other type up to Gesture has one point.
    QVarLengthArray<RecordedPoint, 1> points = {};
    Qt::KeyboardModifiers modifiers = {};
    int screen = 0;
    int phase = 0;   ///< A Qt::ScrollPhase, or a Qt::NativeGestureType.
    qreal value = 0; ///< A stylus's pressure, or a gesture's value.
    QPoint angleDelta = {};
    QPoint pixelDelta = {};
    QSize size = {};
    QString text = {};
    bool autoRepeat = false;
    bool inverted = false;

    /// The id that routers give to the point.
    int touchIdOf(const RecordedPoint &point) const
    {
        return type == Type::Touch ? point.id : -point.id;
    }
    /// Whether it comes from a wheel or a trackpad.
    bool isTurn() const { return type == Type::Wheel || type == Type::Gesture; }
    bool isPointerPress(const RecordedPoint &point) const
    {
        return type != Type::Key && point.state == QEventPoint::Pressed;
    }
};

/// With its line end.
TOUCHSTAGE_EXPORT QByteArray lineFor(const RecordingHeader &header);
TOUCHSTAGE_EXPORT QByteArray lineFor(const RecordedEvent &event);
/// Returns what is wrong with the line, or an empty string.
TOUCHSTAGE_EXPORT QString readLine(const QJsonObject &line, RecordingHeader &header);
TOUCHSTAGE_EXPORT QString readLine(const QJsonObject &line, RecordedEvent &event);

/// Opens a new file that only its owner can read. If the name is taken it uses the first free one
/// of `name-2.ext`, `name-3.ext` and so on. Returns why it could not, or an empty string.
TOUCHSTAGE_EXPORT QString createRecording(QFile &file, const QString &path);
/// The local file or the resource that a URL means in the QML file of `caller`, which may be null.
/// Empty for any other URL.
TOUCHSTAGE_EXPORT QString pathOf(const QUrl &url, const QObject *caller);

} // namespace touchstage
