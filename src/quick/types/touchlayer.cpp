#include "touchlayer.h"

#include "inputreceiver.h"
#include "items/itemtree.h"
#include "items/survives.h"
#include "misuse.h"
#include "qt/destruction.h"
#include "repeaterguard.h"
#include "sortguard.h"
#include "stage/stagehost.h"

#include <QtQml/qqmlinfo.h>

#include <algorithm>

namespace touchstage {

namespace {

std::vector<QPointer<TouchLayer>> &newcomers()
{
    thread_local std::vector<QPointer<TouchLayer>> layers;
    return layers;
}

// For each parent, the index of the child that was found last. The next is usually beside that one.
using SiblingHints = QHash<const QQuickItem *, qsizetype>;

// The item's place in the tree, whatever any z: comparing two gives the order of the file.
std::vector<qsizetype> placeOf(const QQuickItem *item, SiblingHints &hints)
{
    std::vector<qsizetype> place;
    for (; item->parentItem(); item = item->parentItem()) {
        const QQuickItem *parent = item->parentItem();
        place.push_back(indexNear(parent->childItems(), item, hints.value(parent, -1)));
        hints.insert(parent, place.back());
    }
    std::reverse(place.begin(), place.end());
    return place;
}

} // namespace

class TouchLayer::Area : public ItemNode<Node>
{
public:
    explicit Area(TouchLayer *layer) : ItemNode(layer) { setTouchable(Touchable::ChildrenOnly); }

    bool isTarget() const override { return false; }

protected:
    void sceneChanged(Scene *) override
    {
        auto *layer = qobject_cast<TouchLayer *>(item());
        if (scene() && layer && layer->isComponentComplete())
            newcomers().emplace_back(layer);
    }
};

template<typename Base>
class TouchLayer::Face : public ReceiverAdapter<Base, TouchLayer>
{
public:
    explicit Face(TouchLayer &layer) : ReceiverAdapter<Base, TouchLayer>(layer, &layer.node()) {}

    bool preventsStealing() const override { return this->m_owner.m_preventStealing; }

protected:
    // A handler of the `touches` property may destroy the layer.
    template<typename Signal, typename Value>
    void tell(Signal signal, const Value &value, const Touches &touches, Change change)
    {
        const QPointer<TouchLayer> layer = &this->m_owner;
        layer->note(touches, change);
        if (layer)
            (layer->*signal)(value);
    }
};

class TouchLayer::OneByOneFace : public Face<TargetedDelegate>
{
public:
    using Face::Face;

    void touchBegan(Offer &offer) override
    {
        const ReplyScope reply([&offer, layer = QPointer(&m_owner)] {
            offer.claim();
            if (layer)
                layer->note({offer.touch()}, Change::Held);
        });
        SortGuard::guardAround(&m_owner);
        Q_EMIT m_owner.touchBegan({offer.touch(), node(), &m_owner, &reply});
    }
    void touchMoved(const Touch &touch) override
    {
        pass(&TouchLayer::touchMoved, touch, Change::Held);
    }
    void touchEnded(const Touch &touch) override
    {
        pass(&TouchLayer::touchEnded, touch, Change::LetGo);
    }
    void touchCanceled(const Touch &touch) override
    {
        pass(&TouchLayer::touchCanceled, touch, Change::LetGo);
    }

private:
    void pass(void (TouchLayer::*signal)(const TouchValue &), const Touch &touch, Change change)
    {
        tell(signal, TouchValue(touch, node(), &m_owner, nullptr), {touch}, change);
    }
};

class TouchLayer::AllAtOnceFace : public Face<StandardDelegate>
{
public:
    using Face::Face;

    void touchesBegan(const Touches &touches) override
    {
        SortGuard::guardAround(&m_owner);
        pass(&TouchLayer::touchesBegan, touches, Change::Held);
    }
    void touchesMoved(const Touches &touches) override
    {
        pass(&TouchLayer::touchesMoved, touches, Change::Held);
    }
    void touchesEnded(const Touches &touches) override
    {
        pass(&TouchLayer::touchesEnded, touches, Change::LetGo);
    }
    void touchesCanceled(const Touches &touches) override
    {
        pass(&TouchLayer::touchesCanceled, touches, Change::LetGo);
    }

private:
    void pass(void (TouchLayer::*signal)(const QList<TouchValue> &), const Touches &touches,
              Change change)
    {
        tell(signal, m_owner.valuesOf(touches), touches, change);
    }
};

TouchLayer::TouchLayer()
{
    setNode(new Area(this));
    m_oneByOne = std::make_unique<OneByOneFace>(*this);
    m_allAtOnce = std::make_unique<AllAtOnceFace>(*this);
    fillParentByDefault(this);
}

TouchLayer::~TouchLayer()
{
    leaveScene();
}

Delegate &TouchLayer::delegate() const
{
    if (m_mode == AllAtOnce)
        return *m_allAtOnce;
    return *m_oneByOne;
}

int TouchLayer::priority() const
{
    return m_oneByOne->priority();
}

void TouchLayer::setPriority(int priority)
{
    if (priority == this->priority())
        return;
    if (isComponentComplete())
        admitNewcomers();
    m_oneByOne->setPriority(priority);
    m_allAtOnce->setPriority(priority);
    Q_EMIT priorityChanged();
}

void TouchLayer::setMode(Mode mode)
{
    if (mode != OneByOne && mode != AllAtOnce) {
        qmlWarning(this) << "mode must be TouchLayer.OneByOne or TouchLayer.AllAtOnce";
        return;
    }
    if (mode == m_mode)
        return;
    Delegate &before = delegate();
    if (isComponentComplete())
        admitNewcomers();
    m_mode = mode;
    if (isComponentComplete())
        join();
    if (!before.dispatcher() || survives(this, [&] { before.dispatcher()->remove(before); }))
        Q_EMIT modeChanged();
}

bool TouchLayer::swallowsTouches() const
{
    return m_oneByOne->swallowsTouches();
}

void TouchLayer::setSwallowsTouches(bool swallows)
{
    if (swallows == swallowsTouches())
        return;
    m_oneByOne->setSwallowsTouches(swallows);
    Q_EMIT swallowsTouchesChanged();
}

void TouchLayer::setTouchEnabled(bool enabled)
{
    if (std::exchange(m_touchEnabled, enabled) == enabled)
        return;
    survives(
        this, [&] { updateEnabled(); }, [&] { Q_EMIT touchEnabledChanged(); });
}

// A layer that takes part again does so as the newest.
void TouchLayer::updateEnabled()
{
    const bool enabled = m_touchEnabled && isVisible() && isEnabled() && !m_retired;
    if (enabled == delegate().isEnabled())
        return;
    if (enabled && isComponentComplete()) {
        admitNewcomers();
        join();
    }
    const Handle<Delegate> faces[] = {m_oneByOne.get(), m_allAtOnce.get()};
    for (const Handle<Delegate> &face : faces) {
        if (face)
            face->setEnabled(m_touchEnabled && isVisible() && isEnabled() && !m_retired);
    }
}

void TouchLayer::join()
{
    StageHost *stage = StageHost::of(this);
    if (!stage)
        return;
    PriorityDispatcher &dispatcher = stage->router().dispatcher();
    if (delegate().dispatcher() == &dispatcher)
        dispatcher.makeNewest(delegate());
    else
        dispatcher.add(delegate());
}

void TouchLayer::admitNewcomers()
{
    if (newcomers().empty())
        return;
    SiblingHints hints;
    std::vector<std::pair<std::vector<qsizetype>, QPointer<TouchLayer>>> queue;
    for (const QPointer<TouchLayer> &layer : std::exchange(newcomers(), {})) {
        if (layer)
            queue.emplace_back(placeOf(layer, hints), layer);
    }
    std::sort(queue.begin(), queue.end(),
              [](const auto &a, const auto &b) { return a.first < b.first; });
    for (const auto &[place, layer] : queue) {
        if (layer)
            layer->join();
    }
}

void TouchLayer::classBegin()
{
    MirroredItem::classBegin();
    // Those that are complete in a complete Stage were created before this one.
    const auto isSettled = [](const QPointer<TouchLayer> &layer) {
        const StageHost *stage = layer ? StageHost::of(layer) : nullptr;
        return stage && stage->isStageComplete();
    };
    if (!newcomers().empty() && isSettled(newcomers().back()))
        admitNewcomers();
}

void TouchLayer::componentComplete()
{
    MirroredItem::componentComplete();
    callBeforeDestruction(this, SLOT(retire()));
    RepeaterGuard::guardAround(this);
    warnUnlessInStage(this);
    newcomers().emplace_back(this);
}

void TouchLayer::itemChange(ItemChange change, const ItemChangeData &data)
{
    if (survives(this, [&] { MirroredItem::itemChange(change, data); })
        && (change == ItemVisibleHasChanged || change == ItemEnabledHasChanged))
        updateEnabled();
}

void TouchLayer::retire()
{
    const Handle<Delegate> retiring = &delegate();
    m_retired = true;
    updateEnabled();
    if (retiring)
        retiring->retire();
}

void TouchLayer::note(const Touches &touches, Change change)
{
    for (const Touch &touch : touches) {
        const auto known = std::find_if(m_held.begin(), m_held.end(),
                                        [&](const Touch &held) { return held.id == touch.id; });
        if (change == Change::LetGo && known != m_held.end())
            m_held.erase(known);
        else if (change == Change::Held && known != m_held.end())
            *known = touch;
        else if (change == Change::Held)
            m_held.append(touch);
    }
    Q_EMIT touchesChanged();
}

QList<TouchValue> TouchLayer::touches()
{
    return valuesOf(m_held);
}

QList<TouchValue> TouchLayer::valuesOf(const Touches &touches)
{
    QList<TouchValue> values;
    values.reserve(touches.size());
    for (const Touch &touch : touches)
        values.emplace_back(touch, &node(), this, nullptr);
    return values;
}

} // namespace touchstage
