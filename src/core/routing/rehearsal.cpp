// The part of a Walk that explains it.
#include "walk.h"

namespace touchstage {

// A real press has raised the windows around its target by the time that it leaves step 3.
bool Walk::willBeCovered(const Node &area) const
{
    if (!m_rehearsing || !m_fired || !m_cover || !m_hit)
        return false;
    for (const Node *window = m_cover; window->parent(); window = window->parent()) {
        if (!dynamic_cast<const Window *>(window) || !window->encloses(*m_hit)
            || m_parts.scene.isBlocked(*window))
            continue;
        const Node *sibling = &area;
        while (sibling && sibling->parent() != window->parent())
            sibling = sibling->parent();
        if (sibling && sibling != window && sibling->stacking().z <= window->stacking().z)
            return true;
    }
    return false;
}

void Walk::listPassedOver(const std::vector<Sighting> &sightings)
{
    for (const Sighting &sighting : sightings) {
        m_explanation->list(Step::Scene, sighting.node,
                            sighting.clipped           ? Verdict::Clipped
                            : isCovered(sighting.node) ? coverVerdict()
                            : sighting.disabled        ? Verdict::Disabled
                                                       : Verdict::Covered);
    }
}

const Route &Walk::rehearse(const std::vector<Foreign *> &foreign)
{
    m_explanation = std::make_unique<Explanation>(m_parts.scene, m_touch.position, m_cover);
    m_rehearsing = true;
    const Group self{std::shared_ptr<Walk>(std::shared_ptr<void>(), this)};
    const auto list = [this](Foreign *thing) {
        const bool covered = thing->state != Verdict::Clipped && !reachable(thing);
        if (thing->listed)
            m_explanation->list(thing->step, thing, covered ? coverVerdict() : thing->state);
    };

    runFirstStep();
    for (Foreign *thing : foreign) {
        if (thing->ahead && thing->listed)
            m_explanation->list(thing->step, thing, thing->state);
    }
    runEarlySteps();
    for (Foreign *thing : foreign) {
        if (thing->step != Step::Scene || thing->ahead)
            continue;
        runScene(reachable(thing));
        listPassedOver(m_explanation->takeNodesBefore(thing));
        if (reachable(thing) && thing->state == Verdict::Candidate) {
            runSceneAndLateLayers(thing);
            runAllAtOnceLayers(self, thing);
        }
        list(thing);
    }
    runScene(nullptr);
    listPassedOver(m_explanation->takeNodesBefore(nullptr));
    runSceneAndLateLayers(nullptr);
    runAllAtOnceLayers(self, nullptr);
    runLastSteps();
    for (Foreign *thing : foreign) {
        if (thing->step == Step::BehindStage)
            list(thing);
    }

    m_rehearsing = m_announced = m_started = m_fired = m_askedLateLayers = false;
    m_askedEarly.clear();
    return m_explanation->plan();
}

std::optional<Route> Walk::takeOutcome()
{
    if (!m_explanation)
        return {};
    Route route = std::exchange(m_explanation, nullptr)->outcome();
    route.pointId = m_touch.id;
    route.contenders = m_press->contest.m_members;
    return route;
}

} // namespace touchstage
