#pragma once

#include <touchstage/route.h>
#include <touchstage/routevalue.h>

#include <QtCore/QObject>

#include <map>

namespace touchstage {

class StageHost;

/// The listeners that compete for a route's finger, and the stock items and handlers that may steal
/// it from them, from the innermost.
QObjectList contendersOf(const Route &route);
/// "A, B and C", as explanations name them.
QString describeAll(const QObjectList &objects);

/// Writes who has won each finger, and why, into the route that the Stage gave for its press.
class ContestReport : public QObject
{
    Q_OBJECT

public:
    explicit ContestReport(StageHost &host);

    void setObserved(bool observed);
    /// Keeps the route for as long as its finger is down.
    void follow(const RouteValue &route);

Q_SIGNALS:
    /// The sentence has been added to the route's text, unless it is empty: the winner was alone.
    void decided(const touchstage::RouteValue &route, const QString &sentence);

private:
    void note(const Decision &decision);
    void forgetLifted();

    StageHost &m_host;
    std::map<int, RouteValue> m_routes;
    std::map<int, Decision> m_early; // made before the press's route was over
    bool m_observed = false;
};

} // namespace touchstage
