#include "survey.h"

#include "explain/routereport.h"
#include "input/windowinput.h"
#include "items/itemtree.h"
#include "modal/modalstack.h"
#include "qt/itemtraits.h"
#include "stage/stagehost.h"
#include "types/actor.h"
#include "types/touchlayer.h"
#include "views/actorview.h"

#include <algorithm>

namespace touchstage {

namespace {

class Surveyor
{
public:
    Surveyor(const ModalStack &stack, Survey &survey)
        : m_stack(stack), m_host(stack.host()), m_survey(survey)
    {
    }

    void visit(QQuickItem *item, QRectF clip)
    {
        if (!item->isVisible())
            return;
        if (--m_visitsLeft < 0 || m_survey.areas.size() >= maximumAreas) {
            m_survey.isPartial = true;
            return;
        }
        // These two clip only to keep Qt's delivery out.
        const bool holdsDelegates = qobject_cast<DelegateHolder *>(item);
        const bool clips = item->clip() && !qobject_cast<InputBlocker *>(item) && !holdsDelegates;
        const QRectF inside = clips ? clip & outlineOf(item).boundingRect() : clip;
        if (const qsizetype count = item->childItems().size(); count > crowd && !holdsDelegates) {
            m_survey.isPartial = true;
            m_survey.areas.append(
                {Kind::Actor, outlineOf(item), clip, QStringLiteral("%L1 items").arg(count)});
        } else if (!inside.isEmpty()) {
            const QList<QQuickItem *> children = paintOrder(item);
            std::for_each(children.rbegin(), children.rend(),
                          [&](QQuickItem *child) { visit(child, inside); });
        }
        if (auto *view = qobject_cast<ActorView *>(item))
            addBoxes(*view, inside);
        else
            add(item, clip);
    }

    void addActorsAt(QPointF position)
    {
        constexpr std::size_t most = 16;
        const std::vector<Sighting> found = m_host.routing().nodesAt(position);
        for (std::size_t i = 0; i < std::min(found.size(), most); ++i) {
            const Node &node = *found[i].node;
            if (QQuickItem *item = found[i].clipped ? nullptr : itemOf(&node)) {
                add(item, m_host.stage()->boundingRect(),
                    node.isRow() ? std::optional(node.geometry()) : std::nullopt);
            }
        }
    }

private:
    using Kind = Survey::Area::Kind;
    static constexpr int maximumAreas = 600;
    static constexpr int crowd = 300;

    QPolygonF outlineOf(const QQuickItem *item, std::optional<QRectF> part = {}) const
    {
        const QPolygonF corners(part.value_or(QRectF(QPointF(), item->size())));
        return item->itemTransform(m_host.stage(), nullptr).map(corners);
    }

    void addBoxes(ActorView &view, const QRectF &clip)
    {
        const QList<QRectF> boxes = view.boxesInSight(crowd);
        m_survey.isPartial |= view.count() > crowd;
        for (const QRectF &box : boxes)
            add(&view, clip, box);
    }

    std::optional<Kind> kindOf(QQuickItem *item) const
    {
        if (m_stack.isSealed() ? declaredObjectOf(item) == m_stack.sealedPopup()
                               : item == m_stack.topModal())
            return Kind::Modal;
        if (const auto *layer = qobject_cast<TouchLayer *>(item))
            return layer->isTouchEnabled() ? Kind::Layer : Kind::OutOfReach;
        const auto *actor = qobject_cast<Actor *>(item);
        if (actor && actor->isOpaque())
            return Kind::Opaque;
        if (actor && actor->touchable() != Actor::ChildrenOnly)
            return isTouchable(actor->node()) ? Kind::Actor : Kind::OutOfReach;
        if (isInputItem(item) && (!isOurs(item) || hasHandlers(item)))
            return Kind::Stock;
        return {};
    }

    static bool isTouchable(const Node &node)
    {
        return node.touchable() != Touchable::Disabled
               && (!node.parent() || isTouchable(*node.parent()));
    }

    void add(QQuickItem *item, const QRectF &clip, std::optional<QRectF> part = {})
    {
        const std::optional<Kind> kind = kindOf(item);
        const QPolygonF outline = kind ? outlineOf(item, part) : QPolygonF();
        if (!outline.boundingRect().intersects(clip))
            return;
        const auto *layer = qobject_cast<TouchLayer *>(item);
        const bool live = item->property("enabled").toBool() && !isBlocked(item);
        m_survey.areas.append(
            {live ? *kind : Kind::OutOfReach, outline, clip,
             layer ? QStringLiteral("priority %1").arg(layer->priority()) : QString()});
    }

    bool isBlocked(QQuickItem *item) const
    {
        const WindowStack *stages = WindowStack::find(item->window());
        const QQuickItem *popup =
            modalPopupItemOver(item->window(), item->mapToScene(item->boundingRect().center()));
        return (stages && stages->isBlocked(item)) || (popup && isBeneath(item, popup));
    }

    const ModalStack &m_stack;
    StageHost &m_host;
    Survey &m_survey;
    int m_visitsLeft = 4000;
};

// A level of the Stage's or a popup, and the modal or popup that the panel names for it.
struct Stacked
{
    QQuickItem *item;
    const QObject *listed;
};

// From top to bottom.
QList<Stacked> stackedOver(const ModalStack &stack)
{
    QList<Stacked> all;
    for (ModalLevel *level : stack.levels())
        all.prepend({level, level->isModal() ? level->item() : nullptr});
    if (const WindowStack *stages = WindowStack::find(stack.host().stage()->window())) {
        for (const OpenPopup &open : stages->popupWatch().popups()) {
            if (open.item->window() == stack.host().stage()->window()
                && !encloses(open.item, stack.host().stage()))
                all.prepend({open.item, open.popup});
        }
    }
    std::stable_sort(all.begin(), all.end(),
                     [](const Stacked &a, const Stacked &b) { return isBeneath(b.item, a.item); });
    return all;
}

QStringList layersOf(const ModalStack &stack)
{
    StageHost &host = stack.host();
    const auto isAllAtOnce = [](const Delegate *layer) {
        return dynamic_cast<const StandardDelegate *>(layer) != nullptr;
    };
    constexpr std::size_t most = 8;
    const std::vector<Delegate *> &all = host.router().dispatcher().delegates();
    std::vector<Delegate *> shown;
    std::copy_if(all.begin(), all.end(), std::back_inserter(shown),
                 [](const Delegate *layer) { return !layer->node() || layer->node()->isShown(); });
    std::vector<Delegate *> first(std::min(shown.size(), most));
    std::partial_sort_copy(shown.begin(), shown.end(), first.begin(), first.end(),
                           [&](const Delegate *a, const Delegate *b) {
                               return isAllAtOnce(a) != isAllAtOnce(b) ? isAllAtOnce(b)
                                                                       : a->precedes(*b);
                           });
    QStringList lines;
    for (const Delegate *layer : first) {
        lines.append(QStringLiteral("%1, priority %2%3")
                         .arg(describe(objectOf(stack, layer)), QString::number(layer->priority()),
                              QLatin1String(isAllAtOnce(layer) ? ", all at once" : "")));
    }
    if (shown.size() > most)
        lines.append(QStringLiteral("and %1 more").arg(shown.size() - most));
    return lines;
}

QString holdersOf(const ModalStack &stack, int id)
{
    StageHost &host = stack.host();
    constexpr qsizetype most = 3;
    QStringList names;
    for (const Receiver *holder : host.router().holders(id)) {
        if (names.size() < most && (holder->node() || holder->mayTakePresses()))
            names.append(describe(objectOf(stack, holder)));
    }
    WindowInput *input = WindowInput::find(host.stage()->window());
    if (QObject *stock = input ? input->presses().stockHolderOf(id) : nullptr)
        names.append(describe(declaredObjectOf(stock)));
    names.removeDuplicates();
    return names.isEmpty() ? QStringLiteral("nobody") : names.join(QLatin1String(", "));
}

} // namespace

Survey Survey::of(const ModalStack &stack, QPointF lastPress)
{
    StageHost &host = stack.host();
    Survey survey;
    Surveyor surveyor(stack, survey);
    const QList<Stacked> stacked = stackedOver(stack);
    for (const Stacked &each : stacked) {
        if (!encloses(host.routeEnd(), each.item))
            surveyor.visit(each.item, host.stage()->boundingRect());
        if (each.listed)
            survey.modals.append(describe(each.listed));
    }
    surveyor.visit(host.routeEnd(), host.stage()->boundingRect());

    for (const Touch &touch : host.router().touches()) {
        survey.fingers.append({touch.start, touch.position, holdersOf(stack, touch.id)});
        if (survey.isPartial)
            surveyor.addActorsAt(touch.position);
    }
    if (survey.isPartial && survey.fingers.isEmpty())
        surveyor.addActorsAt(lastPress);

    survey.layers = layersOf(stack);
    return survey;
}

bool Survey::Area::operator==(const Area &other) const
{
    return kind == other.kind && outline == other.outline && clip == other.clip
           && label == other.label;
}

bool Survey::Fingertip::operator==(const Fingertip &other) const
{
    return start == other.start && position == other.position && label == other.label;
}

bool Survey::operator==(const Survey &other) const
{
    return areas == other.areas && fingers == other.fingers && modals == other.modals
           && layers == other.layers && isPartial == other.isPartial;
}

} // namespace touchstage
