#include "walk.h"

#include "propagation.h"
#include "scene/childindex.h"

#include <algorithm>

namespace touchstage {

namespace {

using Answer = Explanation::Answer;

// The tight loop for thousands of layers that hear everywhere. Returns where it stopped.
Q_NEVER_INLINE const ReceiverRef *askWhileNothingHappens(const ReceiverRef *ref,
                                                         const ReceiverRef *end, Claim &claim,
                                                         Offer &offer, const quint64 &changes)
{
    const quint64 before = changes;
    for (; ref != end; ++ref) {
        auto *layer = static_cast<TargetedDelegate *>(ref->get());
        if (!layer)
            continue;
        claim.open(*ref);
        layer->touchBegan(offer);
        if (changes != before)
            return ref;
    }
    return ref - 1;
}

// Windows that are beneath the cover do not hear the press, so they cannot raise themselves.
void raiseWindowsAround(const Node &target, const Node &cover)
{
    Path windows;
    for (Node *outer = cover.parent(); outer && cover.scene(); outer = outer->parent()) {
        if (dynamic_cast<Window *>(outer) && outer->encloses(target)
            && !cover.scene()->isBlocked(*outer))
            windows.append(outer);
    }
    for (const Handle<Node> &window : windows) {
        if (window)
            window->toFront();
    }
}

} // namespace

void Walk::begin(const Event &event, const std::shared_ptr<Press> &press)
{
    Scene &scene = m_parts.scene;
    m_press = press;
    m_type = event.type;
    m_touch = press && press->pinch ? press->touch : event.touch;
    m_key = event.key;
    m_scroll = event.scroll;

    m_before.clear();
    m_after.clear();
    m_askedEarly.clear();
    appendProcessors(m_parts.beforeStage, m_before);
    appendProcessors(m_parts.afterStage, m_after);
    m_order = m_type == EventType::TouchDown ? m_parts.dispatcher.order() : nullptr;
    m_explanation.reset();

    m_cover = isKey(m_type) ? scene.topModal() : scene.coverAt(m_touch.position);
    m_hasCover = m_cover;
    m_underModal = scene.topModal();
    m_modalEpoch = scene.modalEpoch();
    m_announced = m_started = m_guarded = m_fired = m_askedLateLayers = m_taken = false;
    m_progress = scene.root().isVisible() ? Progress::Waiting : Progress::Passed;
    m_changesAtStart = m_parts.holds.changes;
    m_hit = pickTarget();
}

Node *Walk::pickTarget()
{
    Scene &scene = m_parts.scene;
    if (isKey(m_type))
        return scene.keyboardFocus();
    if (m_type == EventType::Scrolled && scene.scrollFocus() && !isCovered(scene.scrollFocus()))
        return scene.scrollFocus();
    Node *hit = scene.hit(m_touch.position);
    return hit && !isCovered(hit) ? hit : nullptr;
}

void Walk::guard(Node *line)
{
    if (line && m_cover && line->isBeneath(*m_cover))
        return;
    m_guarded = m_hasCover = true;
    m_cover = line;
    if (isCovered(m_hit))
        m_hit = nullptr;
}

bool Walk::isHandled() const
{
    return m_taken || m_underModal || m_progress == Progress::Ended;
}

bool Walk::isOver() const
{
    return m_press && !m_press->down;
}

// A press that is over, or whose modal has come or gone, goes no further.
bool Walk::goesOn()
{
    if (m_progress != Progress::Waiting)
        return false;
    if (isOver() || m_modalEpoch != m_parts.scene.modalEpoch())
        m_progress = Progress::Ended;
    return m_progress == Progress::Waiting;
}

void Walk::prepare(Event &event) const
{
    event.key = m_key;
    event.scroll = m_scroll;
    if (m_press && m_press->pinch)
        event.pinch = *m_press->pinch;
}

Claim Walk::claimFor(Step step)
{
    Claim claim(m_parts.holds, m_press.get(),
                {step, m_modalEpoch, m_progress != Progress::Waiting});
    if (m_explanation) {
        claim.observer = [this, step](Receiver &receiver, bool took) {
            Tracked *subject =
                step == Step::Scene ? static_cast<Tracked *>(receiver.node()) : &receiver;
            if (m_explanation && subject)
                m_explanation->record(subject, took ? Answer::EndedRoute : Answer::Declined);
        };
    }
    return claim;
}

// The cover

const Node *Walk::currentCover() const
{
    const Scene &scene = m_parts.scene;
    if (!m_cover || m_cover->scene() != &scene)
        return nullptr;
    return scene.isBlocked(*m_cover) ? scene.topModal() : m_cover.get();
}

bool Walk::isCovered(const Node *node) const
{
    if (!m_hasCover)
        return false;
    const Node *cover = currentCover();
    return !cover || !node || node->isBeneath(*cover);
}

Verdict Walk::coverVerdict() const
{
    return m_guarded      ? Verdict::Guarded
           : m_underModal ? Verdict::BlockedByModal
                          : Verdict::CoveredByOpaque;
}

const Foreign *Walk::reachable(const Foreign *foreign) const
{
    if (!foreign || !m_hasCover)
        return foreign;
    const Node *cover = currentCover();
    const bool beneath = !cover || foreign->relationTo(*cover) >= Foreign::Relation::Beneath;
    return beneath ? nullptr : foreign;
}

// Steps 1 and 6

void Walk::runProcessors(const ReceiverRefs &processors, Step step)
{
    const bool covered = step == Step::AfterStage && m_hasCover;
    for (const ReceiverRef &ref : processors) {
        if (m_rehearsing) {
            Receiver *processor = ref.evenIfDropped();
            m_explanation->list(step,
                                processor && processor->mayTakePresses() ? processor : nullptr,
                                !ref.get() ? Verdict::Disabled
                                : covered  ? coverVerdict()
                                           : Verdict::Candidate);
            continue;
        }
        // Step 1 hears everything, even a press whose route a modal has just cut.
        const bool due =
            step == Step::BeforeStage ? m_progress == Progress::Waiting && !isOver() : goesOn();
        if (!due || covered || !ref.get())
            continue;
        Event event(m_type, m_touch);
        prepare(event);
        claimFor(step).offer(ref, event);
        if (event.isHandled())
            m_progress = Progress::Ended;
    }
}

// Steps 2, 4 and 5

// Nothing, if the press is not inside the area.
std::optional<Verdict> Walk::judge(const Node *area) const
{
    if (!area)
        return m_hasCover ? coverVerdict() : Verdict::Candidate;
    if (area->scene() != &m_parts.scene || !area->isShown())
        return {};

    QVarLengthArray<const Node *, 16> path;
    for (const Node *node = area; node->parent(); node = node->parent())
        path.append(node);
    QPointF point = m_touch.position;
    bool clipped = false;
    for (auto node = path.crbegin(); node != path.crend(); ++node) {
        point = (*node)->mapFromParent(point);
        clipped |= *node != area && isClippedAt(**node, point);
    }
    if (area->parent() && !area->contains(point))
        return {};
    return clipped                                   ? Verdict::Clipped
           : isCovered(area) || willBeCovered(*area) ? coverVerdict()
           : !area->isLive()                         ? Verdict::Disabled
                                                     : Verdict::Candidate;
}

// Whether to ask the layer now. Before a foreign thing, only the layers inside it are due.
bool Walk::admits(const ReceiverRef &ref, Step step, const Foreign *next)
{
    Receiver *layer = m_rehearsing ? ref.evenIfDropped() : ref.get();
    if (!layer || m_askedEarly.contains(&ref))
        return false;
    const Node *area = layer->node();
    if (next && (!area || !next->isAround(*area)))
        return false;
    if (next)
        m_askedEarly.insert(&ref);

    const std::optional<Verdict> verdict = judge(area);
    if (verdict && m_rehearsing)
        m_explanation->list(step, layer, ref.get() ? *verdict : Verdict::Disabled);
    return verdict == Verdict::Candidate && !m_rehearsing;
}

void Walk::runOneByOne(const std::vector<ReceiverRef> &layers, Step step, const Foreign *next)
{
    if (layers.empty() || (next && !next->mayBeAroundAny()))
        return;
    Claim claim = claimFor(step);
    Offer offer(m_touch, claim);
    const bool plain = !next && !m_hasCover && !m_explanation && !m_order->hasAreas;
    const ReceiverRef *end = layers.data() + layers.size();
    for (const ReceiverRef *ref = layers.data(); ref != end && goesOn(); ++ref) {
        if (plain) {
            ref = askWhileNothingHappens(ref, end, claim, offer, m_parts.holds.changes);
        } else if (admits(*ref, step, next)) {
            claim.open(*ref);
            static_cast<TargetedDelegate *>(ref->get())->touchBegan(offer);
            if (m_explanation && ref->evenIfDropped()) {
                m_explanation->record(ref->evenIfDropped(), claim.hasEndedRoute()
                                                                ? Answer::EndedRoute
                                                            : claim.isTaken() ? Answer::Took
                                                                              : Answer::Declined);
            }
        }
        if (!claim.isTaken())
            continue;
        m_taken = true;
        if (claim.hasEndedRoute())
            m_progress = Progress::Ended;
        claim.close();
    }
}

void Walk::runAllAtOnceLayers(const Group &walks, const Foreign *next)
{
    const std::shared_ptr<const DelegateOrder> order =
        walks.isEmpty() ? nullptr : walks.first()->m_order;
    if (!order || order->standard.empty())
        return;

    QVarLengthArray<Walk *, 10> takers;
    for (const ReceiverRef &ref : order->standard) {
        Touches touches;
        std::vector<Claim> claims;
        for (const std::shared_ptr<Walk> &walk : walks) {
            if (!walk->goesOn() || !walk->admits(ref, Step::AllAtOnceLayers, walk->reachable(next)))
                continue;
            touches.append(walk->m_touch);
            takers.append(walk.get());
            claims.push_back(walk->claimFor(Step::AllAtOnceLayers));
            claims.back().open(ref);
            claims.back().take(Taking::EndsRoute);
            if (walk->m_explanation)
                walk->m_explanation->record(ref.get(), Answer::EndedRoute);
        }
        if (!touches.isEmpty())
            static_cast<StandardDelegate *>(ref.get())->touchesBegan(touches);
        for (Claim &claim : claims)
            claim.close();
    }
    for (Walk *walk : takers)
        walk->m_progress = Progress::Ended;
}

// Step 3

void Walk::runScene(const Foreign *next)
{
    if (m_fired || !goesOn())
        return;
    if (m_hit && m_parts.holds.changes != m_changesAtStart && !m_hit->isLive()
        && m_hit != m_parts.scene.topModal())
        m_hit = pickTarget();
    const bool aimed =
        m_type == EventType::Scrolled && m_hit && m_hit == m_parts.scene.scrollFocus();
    if (next && !aimed && (!m_hit || next->relationTo(*m_hit) == Foreign::Relation::Above))
        return;
    m_fired = true;
    if (m_hit || !m_guarded)
        fire(m_hit ? *m_hit : m_parts.scene.root());
}

void Walk::fire(Node &target)
{
    Event event(m_type, m_touch);
    prepare(event);
    event.target = &target;
    Propagation propagation(pathTo(target, m_cover), event);
    const bool isRoot = !target.parent();
    if (m_rehearsing) {
        if (!isRoot)
            listPassedOver(m_explanation->takeNodesAbove(target));
        std::vector<Node *> takers = propagation.takers();
        if (!isRoot && std::find(takers.begin(), takers.end(), &target) == takers.end())
            takers.insert(takers.begin(), &target);
        for (Node *node : takers)
            m_explanation->list(Step::Scene, node, Verdict::Candidate);
        m_explanation->setContenders(propagation.contenders());
        return;
    }

    if (m_explanation && !isRoot)
        m_explanation->record(&target, Answer::Declined);
    Claim claim = claimFor(Step::Scene);
    propagation.run(&claim);
    if (event.isHandled() && m_progress == Progress::Waiting)
        m_progress = Progress::Ended;
    if (m_type == EventType::TouchDown && m_cover && m_hit)
        raiseWindowsAround(*m_hit, *m_cover);
}

// The route

void Walk::runFirstStep()
{
    if (!std::exchange(m_announced, true))
        runProcessors(m_before, Step::BeforeStage);
}

void Walk::miss(Foreign *taker)
{
    m_started = m_fired = true;
    if (taker)
        yieldToForeign(taker);
    else if (m_progress == Progress::Waiting)
        m_progress = Progress::Passed;
}

void Walk::runEarlySteps()
{
    runFirstStep();
    // A processor's callback may have sent an event that has taken this walk further already.
    if (std::exchange(m_started, true))
        return;
    if (const std::shared_ptr<const DelegateOrder> order = m_order)
        runOneByOne(order->early, Step::EarlyLayers, nullptr);
}

void Walk::runSceneAndLateLayers(const Foreign *next)
{
    next = reachable(next);
    runScene(next);
    if (!next && std::exchange(m_askedLateLayers, true))
        return;
    if (const std::shared_ptr<const DelegateOrder> order = m_order)
        runOneByOne(order->late, Step::LateLayers, next);
}

void Walk::runLastSteps()
{
    runProcessors(m_after, Step::AfterStage);
    if (goesOn() && !m_rehearsing)
        m_progress = m_hasCover ? Progress::Ended : Progress::Passed;
}

void Walk::yieldToForeign(Foreign *taker)
{
    if (m_progress != Progress::Waiting && m_progress != Progress::Passed)
        return;
    if (m_explanation && taker)
        m_explanation->recordForeignTaker(*taker);
    m_progress = Progress::TakenByForeign;
    // The root's listeners hear whatever reaches step 3.
    if (!std::exchange(m_fired, true) && m_parts.scene.root().firstListener())
        fire(m_parts.scene.root());
}

} // namespace touchstage
