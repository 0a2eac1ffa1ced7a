#pragma once

#include "stageenums.h"

#include <touchstage/event.h>

#include <QtCore/QPointer>
#include <QtQml/QJSValue>
#include <QtQml/qqmlregistration.h>
#include <QtQuick/QQuickItem>

#include <functional>

namespace touchstage {

/// Takes a handler's reply to a touch or an event, for as long as it is on the stack.
class ReplyScope
{
public:
    explicit ReplyScope(Event &event);
    /// For a touch that is offered to a layer.
    explicit ReplyScope(std::function<void()> claim);
    ~ReplyScope();
    Q_DISABLE_COPY_MOVE(ReplyScope)

    quint64 token() const { return m_token; }

private:
    friend class PointValue;

    Event *m_event = nullptr;
    std::function<void()> m_claim;
    quint64 m_token;
    ReplyScope *m_outer;
};

/// What touches and events share. They are snapshots that a program may keep.
class PointValue
{
    Q_GADGET
    QML_ANONYMOUS
    Q_PROPERTY(int pointId READ pointId CONSTANT)
    Q_PROPERTY(qreal x READ x CONSTANT)
    Q_PROPERTY(qreal y READ y CONSTANT)
    Q_PROPERTY(qreal stageX READ stageX CONSTANT)
    Q_PROPERTY(qreal stageY READ stageY CONSTANT)
    Q_PROPERTY(qreal startX READ startX CONSTANT)
    Q_PROPERTY(qreal startY READ startY CONSTANT)
    Q_PROPERTY(qreal deltaX READ deltaX CONSTANT)
    Q_PROPERTY(qreal deltaY READ deltaY CONSTANT)
    Q_PROPERTY(qreal previousX READ previousX CONSTANT)
    Q_PROPERTY(qreal previousY READ previousY CONSTANT)
    Q_PROPERTY(qreal velocityX READ velocityX CONSTANT)
    Q_PROPERTY(qreal velocityY READ velocityY CONSTANT)
    Q_PROPERTY(double timestamp READ timestamp CONSTANT)
    Q_PROPERTY(qreal pressure READ pressure CONSTANT)
    Q_PROPERTY(int button READ button CONSTANT)
    Q_PROPERTY(int modifiers READ modifiers CONSTANT)
    Q_PROPERTY(int deviceType READ deviceType CONSTANT)
    Q_PROPERTY(touchstage::StageEnums::CancelReason cancelReason READ cancelReason CONSTANT)

public:
    PointValue() = default;
    /// Local coordinates are the node's, or with none the Stage's.
    PointValue(const Touch &touch, const Node *node, QObject *receiver, const ReplyScope *reply);

    int pointId() const { return m_touch.id; }
    qreal x() const { return m_position.x(); }
    qreal y() const { return m_position.y(); }
    qreal stageX() const { return m_touch.position.x(); }
    qreal stageY() const { return m_touch.position.y(); }
    qreal startX() const { return m_start.x(); }
    qreal startY() const { return m_start.y(); }
    qreal deltaX() const { return m_touch.delta.x(); }
    qreal deltaY() const { return m_touch.delta.y(); }
    qreal previousX() const { return m_previous.x(); }
    qreal previousY() const { return m_previous.y(); }
    qreal velocityX() const { return m_touch.velocity.x(); }
    qreal velocityY() const { return m_touch.velocity.y(); }
    double timestamp() const { return double(m_touch.time); }
    qreal pressure() const { return m_touch.pressure; }
    int button() const { return int(m_touch.button); }
    int modifiers() const { return int(m_touch.modifiers); }
    int deviceType() const { return int(m_touch.deviceType); }
    StageEnums::CancelReason cancelReason() const
    {
        return StageEnums::CancelReason(m_touch.cancelReason);
    }

protected:
    /// Makes the call on the event, or with none claims the touch. Warns if the scope has ended.
    void reply(const char *method, void (Event::*call)() = nullptr) const;

private:
    Touch m_touch;
    QPointF m_position;
    QPointF m_start;
    QPointF m_previous;
    QPointer<QObject> m_receiver;
    quint64 m_token = 0;
};

class TouchValue : public touchstage::PointValue
{
    Q_GADGET
    QML_VALUE_TYPE(stageTouch)

public:
    using PointValue::PointValue;

    Q_INVOKABLE void claim() const { reply("claim"); }
};

class EventValue : public touchstage::PointValue
{
    Q_GADGET
    QML_VALUE_TYPE(stageEvent)
    Q_PROPERTY(QQuickItem *target READ target CONSTANT)
    Q_PROPERTY(QQuickItem *relatedActor READ relatedActor CONSTANT)
    Q_PROPERTY(int index READ index CONSTANT)
    Q_PROPERTY(QJSValue payload READ payload CONSTANT)
    Q_PROPERTY(int key READ key CONSTANT)
    Q_PROPERTY(QString text READ text CONSTANT)
    Q_PROPERTY(bool autoRepeat READ autoRepeat CONSTANT)
    Q_PROPERTY(QPoint angleDelta READ angleDelta CONSTANT)
    Q_PROPERTY(QPoint pixelDelta READ pixelDelta CONSTANT)

public:
    EventValue() = default;
    EventValue(const Event &event, Node *node, QObject *receiver, const ReplyScope *reply);

    QQuickItem *target() const { return m_target; }
    QQuickItem *relatedActor() const { return m_related; }
    int index() const { return m_index; }
    QJSValue payload() const { return m_payload; }
    void setPayload(const QJSValue &payload) { m_payload = payload; }
    int key() const { return m_key.code; }
    QString text() const { return m_key.text; }
    bool autoRepeat() const { return m_key.autoRepeat; }
    QPoint angleDelta() const { return m_scroll.angleDelta; }
    QPoint pixelDelta() const { return m_scroll.pixelDelta; }

    Q_INVOKABLE void handle() const { reply("handle", &Event::handle); }
    Q_INVOKABLE void stop() const { reply("stop", &Event::stop); }
    Q_INVOKABLE void cancel() const { reply("cancel", &Event::cancel); }

private:
    QPointer<QQuickItem> m_target;
    QPointer<QQuickItem> m_related;
    Key m_key;
    Scroll m_scroll;
    QJSValue m_payload;
    int m_index = -1;
};

} // namespace touchstage
