#pragma once

#include <touchstage/export.h>

#include <QtCore/QPointF>
#include <QtCore/QPointer>
#include <QtCore/QVariant>
#include <QtQml/QJSEngine>
#include <QtQml/qqmlregistration.h>

#include <memory>

namespace touchstage {

/// One receiver on a route, and what became of it.
struct TOUCHSTAGE_EXPORT RouteStepValue
{
    Q_GADGET
    QML_VALUE_TYPE(stageRouteStep)
    Q_PROPERTY(int step MEMBER step CONSTANT)
    Q_PROPERTY(QObject *object READ receiver CONSTANT)
    Q_PROPERTY(int index MEMBER index CONSTANT)
    Q_PROPERTY(QString verdict MEMBER verdict CONSTANT)

    QObject *receiver() const { return object; }

public:
    int step = 0;
    QPointer<QObject> object;
    int index = -1; ///< Its row in an ActorView.
    QString verdict;
};

/// A route as a Stage reports it. A program may keep it: an object that is destroyed becomes null.
/// Copies share their facts, so each of them learns who has won the finger.
class TOUCHSTAGE_EXPORT RouteValue
{
    Q_GADGET
    QML_VALUE_TYPE(stageRoute)
    Q_PROPERTY(qreal x READ x CONSTANT)
    Q_PROPERTY(qreal y READ y CONSTANT)
    Q_PROPERTY(int pointId READ pointId CONSTANT)
    Q_PROPERTY(QObject *modal READ modal CONSTANT)
    Q_PROPERTY(QList<touchstage::RouteStepValue> steps READ steps CONSTANT)
    Q_PROPERTY(QObject *takenBy READ takenBy CONSTANT)
    Q_PROPERTY(QJSValue contenders READ contenders CONSTANT)
    Q_PROPERTY(QObject *winner READ winner CONSTANT)
    Q_PROPERTY(QVariant gesture READ gesture CONSTANT)
    Q_PROPERTY(QString text READ text CONSTANT)

public:
    struct Facts
    {
        QPointF position;
        int pointId = 0;
        QPointer<QObject> modal;
        QList<RouteStepValue> steps;
        QPointer<QObject> takenBy;
        QList<QPointer<QObject>> contenders;
        QPointer<QObject> winner;
        QVariant gesture = QVariant::fromValue(nullptr);
        QString text;
        QPointer<QJSEngine> engine;
    };

    RouteValue() : RouteValue(Facts()) {}
    explicit RouteValue(Facts facts) : m_facts(std::make_shared<Facts>(std::move(facts))) {}

    qreal x() const { return m_facts->position.x(); }
    qreal y() const { return m_facts->position.y(); }
    int pointId() const { return m_facts->pointId; }
    QObject *modal() const { return m_facts->modal; }
    QList<RouteStepValue> steps() const { return m_facts->steps; }
    QObject *takenBy() const { return m_facts->takenBy; }
    /// An array of the engine's. A QObjectList that a script kept would dangle.
    QJSValue contenders() const;
    QObject *winner() const { return m_facts->winner; }
    /// Null until somebody has won, and then a string such as "drag".
    QVariant gesture() const { return m_facts->gesture; }
    QString text() const { return m_facts->text; }
    /// Such as "blockedByModal". Empty if the object is not on the route.
    QString verdictOf(const QObject *object) const;

    /// Whether one is a copy of the other.
    bool operator==(const RouteValue &other) const { return m_facts == other.m_facts; }
    bool operator!=(const RouteValue &other) const { return m_facts != other.m_facts; }

private:
    friend class ContestReport;

    std::shared_ptr<Facts> m_facts;
};

} // namespace touchstage
