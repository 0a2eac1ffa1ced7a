#pragma once

#include "stage/stockitems.h"

#include <touchstage/inspection.h>
#include <touchstage/route.h>
#include <touchstage/routevalue.h>

namespace touchstage {

class ModalStack;
class StageHost;

/// Words a route for QML and for the log.
class RouteReport
{
public:
    enum class Tense { Would, Did };

    RouteReport(const ModalStack &modals, const Route &route, Tense tense);

    RouteValue toValue() const;

private:
    void foldSeal();
    void blockBeneathPopup();
    void blockBeneathOtherModal();
    QObject *objectOf(Tracked *subject) const;
    QString nameOf(Tracked *subject) const;
    QString text() const;
    QString headline() const;
    QString closings() const;
    const Route::Entry *firstWith(Verdict verdict) const;
    QString reason(const Route::Entry &entry) const;
    QString whyCovered(const Route::Entry &entry) const;
    QString whyDisabled(const Route::Entry &entry) const;

    const ModalStack &m_modals;
    const StageHost &m_host;
    Route m_route;
    Tense m_tense;
    QObject *m_outsideModal = nullptr; // a Popup, or another Stage's modal, over the point
};

/// The object of the program's that a receiver stands for: for a listener, its Actor.
QObject *objectOf(const ModalStack &modals, const Tracked *subject);

} // namespace touchstage
