#include "actorview.h"

#include "farorigins.h"
#include "items/scriptreference.h"
#include "items/survives.h"
#include "mirror/mirror.h"
#include "stage/stagehost.h"

#include <QtCore/QThread>
#include <QtQml/qqmlinfo.h>
#include <QtQuick/QQuickWindow>

namespace touchstage {

// It has no area of its own: a hit is one of its rows.
class ActorView::ViewNode : public ItemNode<Node>
{
public:
    explicit ViewNode(ActorView &view) : ItemNode(&view), m_rows(&view.m_nodes) {}

    bool isTarget() const override { return false; }
    std::optional<QRectF> hitBounds() const override { return {}; }
    Node *hit(QPointF point, HitMode mode) override
    {
        if (m_rows)
            m_rows->prepareHit(point);
        return ItemNode::hit(point, mode);
    }
    Node *subjectFor(Node *target) override
    {
        Node *row = m_rows && target && !encloses(*target) ? m_rows->lenderOf(*target) : nullptr;
        return row ? row : ItemNode::subjectFor(target);
    }

private:
    Handle<RowNodes> m_rows;
};

ActorView::ActorView() : Actor(WithoutNode())
{
    setNode(new ViewNode(*this));
    node().addChild(m_nodes);
    mirror::setRoot(m_holder, &m_nodes);
    mirror::setRoot(m_pool, &m_nodes);
    // Qt 6.12 asks contains() only within an item's size, unless a child that takes input is not.
    m_pool->setPosition({-1, -1});
    m_pool->setSize({1, 1});
    acceptEveryPress(m_pool);
    followRows();
    connect(&m_openings, &Openings::closed, this, &ActorView::schedule);
    connect(this, &QQuickItem::windowChanged, this, &ActorView::followSurroundings);
}

ActorView::~ActorView()
{
    disconnect(this, &QQuickItem::windowChanged, this, &ActorView::followSurroundings);
    m_surroundings.reset();
    m_isUpdating = true;
    leaveScene();
    mirror::setRoot(m_holder, nullptr);
    mirror::setRoot(m_pool, nullptr);
}

// Properties

void ActorView::setModel(const QVariant &model)
{
    const QVariant plain = model.metaType() == QMetaType::fromType<QJSValue>()
                               ? model.value<QJSValue>().toVariant()
                               : model;
    if (plain == m_model)
        return;
    m_model = plain;
    m_modelReference = scriptReferenceTo(plain.value<QObject *>());
    if (!isComponentComplete() || survives(this, [&] { useModel(); }))
        Q_EMIT modelChanged();
}

void ActorView::useModel()
{
    auto *model = qobject_cast<QAbstractItemModel *>(m_model.value<QObject *>());
    if (!model && !m_model.isNull())
        qmlWarning(this) << "shows no row: its model is no ListModel or QAbstractItemModel";
    if (model && model->thread() != thread()) {
        qmlWarning(this) << "shows no row: its model lives in another thread";
        model = nullptr;
    }
    m_modelWatch = std::make_unique<QObject>();
    if (QObject *object = m_model.value<QObject *>())
        connect(object, &QObject::destroyed, m_modelWatch.get(), [this] { setModel({}); });
    m_rows.setModel(model);
}

void ActorView::setDelegate(QQmlComponent *delegate)
{
    if (delegate == this->delegate())
        return;
    if (QQmlComponent *before = this->delegate())
        before->disconnect(this);
    if (delegate)
        connect(delegate, &QQmlComponent::statusChanged, this, &ActorView::schedule);
    m_delegateReference = scriptReferenceTo(delegate);
    m_shown.setComponent(delegate);
    schedule();
    Q_EMIT delegateChanged();
}

void ActorView::setDetailSize(qreal size)
{
    if (!(size >= 0)) {
        qmlWarning(this) << "detailSize must be 0 or more";
        return;
    }
    if (std::exchange(m_detailSize, size) == size)
        return;
    schedule();
    Q_EMIT detailSizeChanged();
}

void ActorView::setMaximumDelegates(int count)
{
    if (count < 0) {
        qmlWarning(this) << "maximumDelegates must be 0 or more";
        return;
    }
    if (std::exchange(m_maximumDelegates, count) == count)
        return;
    schedule();
    Q_EMIT maximumDelegatesChanged();
}

// Questions

int ActorView::indexAt(qreal x, qreal y) const
{
    return topRowAt(m_rows.checkedTree(), {x, y});
}

QList<int> ActorView::indicesIn(const QRectF &rect) const
{
    return rowsIn(m_rows.checkedTree(), Edges::of(rect.normalized()));
}

Actor *ActorView::itemAtIndex(int index)
{
    const std::shared_ptr<RowNode> node = updateDelegates() ? m_nodes.find(index) : nullptr;
    return node ? node->shownItem() : nullptr;
}

bool ActorView::contains(const QPointF &point) const
{
    return topRowAt(m_rows.tree(), point) >= 0 && (!containmentMask() || Actor::contains(point));
}

QList<QRectF> ActorView::boxesInSight(int most)
{
    constexpr qreal leastOutlined = 6;
    const RowTree &tree = m_rows.tree();
    QList<QRectF> boxes;
    for (const int slot : topSlots(tree, m_sight.rowsOfAtLeast(leastOutlined), most)) {
        if (m_nodes.isBox(tree.order().rowOf(tree.atSlot(slot).key)))
            boxes.append(tree.atSlot(slot).rect());
    }
    return boxes;
}

// Keeping up

void ActorView::componentComplete()
{
    if (!survives(this, [&] { Actor::componentComplete(); }))
        return;
    followSurroundings();
    useModel();
}

void ActorView::followRows()
{
    connect(&m_rows, &ModelRows::countChanged, this, &ActorView::countChanged);
    connect(&m_rows, &ModelRows::boundsChanged, this, &ActorView::boundsChanged);
    connect(&m_rows, &ModelRows::touched, this, [this](const Edges &area) {
        if (m_sight.isEmpty() || area.overlaps(m_sight.area()))
            schedule();
    });
    connect(&m_rows, &ModelRows::rolesChanged, this, [this] { m_shown.noteNewRoles(); });
    connect(&m_rows, &ModelRows::shifted, this,
            [this](const RowChange &change) { m_nodes.renumber(change); });
    connect(&m_rows, &ModelRows::aboutToRearrange, this, [this] { m_nodes.pinRows(); });
    connect(&m_rows, &ModelRows::renumbered, this, [this] { m_nodes.followRenumbering(); });
    connect(&m_rows, &ModelRows::dataChanged, this,
            [this](int first, int last, const QList<int> &roles) {
                m_nodes.followData(first, last, roles);
            });
}

void ActorView::followSurroundings()
{
    m_surroundings.reset();
    schedule();
    if (!window() || !isComponentComplete())
        return;
    m_surroundings = std::make_unique<SightWatch>(*this);
    const SightWatch *context = m_surroundings.get();
    connect(context, &SightWatch::changed, this, &ActorView::schedule);
    connect(context, &SightWatch::moved, this, &ActorView::followSurroundings);
    const auto releaseKept = [this] {
        if (m_shown.keepsAny())
            schedule();
    };
    connect(window(), &QQuickWindow::afterAnimating, context, [this] { prepareFrame(); });
    connect(window(), &QQuickWindow::activeFocusItemChanged, context, [this, releaseKept] {
        m_shown.noteFocus();
        releaseKept();
    });
    if (const StageHost *host = StageHost::of(this)) {
        connect(host, &StageHost::aboutToRoute, context, [this] { prepareInput(); });
        connect(host, &StageHost::fingersChanged, context, releaseKept);
    }
}

void ActorView::schedule()
{
    m_needsUpdate = m_needsPaint = true;
    polish();
}

// Nothing announces a new `transform` list, a new screen, or a stock item inside a delegate.
void ActorView::prepareFrame()
{
    m_holder->examine(m_holder);
    if (!m_needsPaint && Sight(*this) == m_sight)
        return;
    m_needsUpdate = m_needsPaint = true;
    updatePolish();
}

// Input may come before the frame that would have made the delegate under it.
void ActorView::prepareInput()
{
    if (updateDelegates() && m_nodes.needsSweep())
        m_nodes.sweep();
}

void ActorView::updatePolish()
{
    if (!updateDelegates() || m_isUpdating || m_rows.isChanging()
        || !std::exchange(m_needsPaint, m_needsUpdate))
        return;
    m_overview.paint(m_rows.tree(), m_sight, m_nodes.all(), *m_holder);
}

// Returns whether the view survived the delegates' handlers.
bool ActorView::updateDelegates()
{
    if (m_isUpdating || m_rows.isChanging() || !isComponentComplete())
        return true;
    m_rows.noteNewRoles();
    if (!m_needsUpdate)
        return true;
    m_rows.checkedTree();
    m_needsUpdate = false;
    m_sight = Sight(*this);
    m_holder->setSight(m_sight);
    if (m_sight.isFar())
        FarOrigins::watch(*m_holder);

    m_isUpdating = true;
    if (!m_shown.update(m_sight.rowsOfAtLeast(m_detailSize), m_maximumDelegates))
        return false;
    m_isUpdating = false;
    m_nodes.sweep();
    return true;
}

} // namespace touchstage
