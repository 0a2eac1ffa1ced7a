#pragma once

#include <touchstage/inspection.h>
#include <touchstage/route.h>

#include <QtQml/QJSValue>

namespace touchstage {

class Bridge;

/// Words a route for QML and for the log.
class RouteReport
{
public:
    enum class Tense { Would, Did };

    RouteReport(const Bridge &bridge, const Route &route, Tense tense);

    /// A program may keep it: an object that is destroyed meanwhile does not dangle in there.
    QJSValue toScriptValue() const;
    QString text() const;

private:
    QObject *objectOf(Tracked *subject) const;
    QString nameOf(Tracked *subject) const;
    QString headline() const;
    QString reason(Verdict verdict) const;

    const Bridge &m_bridge;
    const Route &m_route;
    Tense m_tense;
};

/// The object of the program's that a receiver stands for: for a listener, its Actor.
QObject *objectOf(const Bridge &bridge, const Tracked *subject);

} // namespace touchstage
