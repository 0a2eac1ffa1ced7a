#pragma once

#include "replay.h"

#include <touchstage/window.h>

#include <QtCore/QHash>

/// The scenarios of libgdx. A back end makes the actors, and reports their listeners' calls.
/// Actors go by their ids; an empty id means none.
class SceneReplay : public Replay
{
public:
    enum class Slot { Body, Title };

    struct Actor
    {
        QString id;
        QString parent;
        Slot slot;
        QRectF geometry;
        qreal scale;
        qreal rotation;
        std::optional<touchstage::WindowOptions> window;
    };

    struct Call
    {
        QString listener;
        touchstage::EventType type;
        QString target;
        QString related;
        QPointF local;
        int pointer;
        touchstage::CancelReason cancelReason;
    };

    struct Pointer
    {
        int id;
        QPointF position;
    };

    struct KeyPressAnswer
    {
        bool handled;
        bool typedHandled;
    };

    static constexpr QSizeF stageSize{800, 600};

    static touchstage::EventType typeNamed(const QString &name);
    /// Logs a call, and returns what to call on its event: any of "handle", "stop" and "cancel".
    QStringList heard(const Call &call);

protected:
    /// Puts it on top of its parent's children. The parent "root" is there from the start.
    virtual void addActor(const Actor &actor) = 0;
    virtual void addListener(const QString &actor, const QString &id, touchstage::Phase phase) = 0;

    // Input. Each returns whether it was handled.
    virtual bool touchDown(const Pointer &pointer) = 0;
    virtual bool touchDragged(const Pointer &pointer) = 0;
    virtual bool touchUp(const Pointer &pointer) = 0;
    virtual bool mouseMoved(QPointF position) = 0;
    virtual bool scrolled(QPointF position, int notches) = 0;
    virtual KeyPressAnswer keyPress(const touchstage::Key &key) = 0;
    virtual bool keyRelease(const touchstage::Key &key) = 0;

    virtual void cancelTouches() = 0;
    virtual void setKeyboardFocus(const QString &actor) = 0;
    virtual void setScrollFocus(const QString &actor) = 0;
    virtual void setVisible(const QString &actor, bool visible) = 0;
    virtual void setTouchable(const QString &actor, touchstage::Touchable touchable) = 0;
    virtual void setModal(const QString &actor, bool modal) = 0;
    virtual void move(const QString &actor, QPointF position) = 0;
    virtual void toFront(const QString &actor) = 0;
    virtual void remove(const QString &actor) = 0;

    virtual QString hit(QPointF point, touchstage::HitMode mode) = 0;
    virtual QStringList paintOrder() = 0;
    virtual QRectF geometry(const QString &actor) = 0;

    QJsonObject perform(const QJsonObject &step) override;
    /// Performs a step that is not input.
    virtual void change(const QJsonObject &step);
    static QJsonValue idOrNull(const QString &id);

private:
    void build(const QJsonObject &scenario) override;
    QJsonObject outcome() override;
    void buildInside(const QString &parent, const QJsonArray &listeners, const QJsonArray &actors);
    QJsonObject send(const QJsonObject &step);
    QJsonArray windows();

    QHash<QString, QJsonObject> m_results;
    QStringList m_windows;
    QJsonArray m_calls;
    QJsonArray m_reasons;
};
