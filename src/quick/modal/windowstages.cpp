#include "windowstages.h"

#include "items/itemtree.h"
#include "qt/itemtraits.h"

#include <algorithm>

namespace touchstage {

namespace {

QHash<const QQuickWindow *, WindowStages *> &stagesByWindow()
{
    static auto *all =
        new QHash<const QQuickWindow *, WindowStages *>; // windows may outlive any static
    return *all;
}

} // namespace

WindowStages::WindowStages(QtDelivery &qt) : m_qt(qt), m_window(&qt.window()), m_stack(qt.window())
{
    stagesByWindow().insert(m_window, this);
}

WindowStages::~WindowStages()
{
    stagesByWindow().remove(m_window);
}

WindowStages *WindowStages::find(const QQuickWindow *window)
{
    return stagesByWindow().value(window);
}

StageHost *WindowStages::hostFor(QObject *object)
{
    const QQuickItem *item = itemOf(object);
    if (StageHost *host = StageHost::of(item))
        return host;
    const QQuickItem *popupItem = popupItemAround(item);
    QObject *popup = popupItem ? popupItem->parent() : nullptr;
    if (StageHost *host = popup ? hostFor(popup->parent()) : nullptr; host || !popup)
        return host;
    const QQuickItem *placedOn = OpenPopup{popup, {}, {}}.parent();
    const WindowStages *stages = placedOn ? find(placedOn->window()) : nullptr;
    for (const QPointer<StageHost> &host : stages ? stages->hostsFromTop() : Hosts()) {
        if (!popupItemAround(host->stage()) && !StageHost::of(host->stage()->parentItem()))
            return host;
    }
    return nullptr;
}

bool WindowStages::isWithin(const QQuickItem *outer, const StageHost *host)
{
    while (host && !encloses(outer, host->stage()))
        host = hostFor(host->stage()->parentItem());
    return host;
}

void WindowStages::add(ModalStack &stack)
{
    StageHost &host = stack.host();
    m_hosts.append(&host);
    m_stack.add(stack);
    host.setDelivery(&m_qt);

    connect(&stack, &ModalStack::aboutToBlock, this, [this, &stack] {
        if (m_qt.root())
            Q_EMIT aboutToBlock(stack);
    });
    connect(&stack, &ModalStack::topChanged, this, [this, &stack] {
        if (m_qt.root())
            Q_EMIT topChanged(stack);
    });
    connect(&stack, &ModalStack::shutOut, this,
            [this, &host](QQuickItem *subtree) { Q_EMIT shutOut(host, subtree); });
    connect(&stack, &ModalStack::guardRequested, this,
            [this, &host](ModalStack::Change change) { Q_EMIT guardRequested(host, change); });
    connect(&host, &StageHost::left, this, [this, &stack] { remove(stack); });
}

void WindowStages::remove(ModalStack &stack)
{
    stack.disconnect(this);
    stack.host().disconnect(this);
    m_hosts.removeAll(&stack.host());
    m_stack.remove(stack);
    Q_EMIT stageLeft();
}

// Comparing two items costs a pass over their siblings, so each one's path is worked out once.
WindowStages::Hosts WindowStages::fromTop(Hosts hosts)
{
    if (hosts.size() < 2)
        return hosts;
    using Path = std::vector<std::pair<qreal, qsizetype>>;
    QHash<const QQuickItem *, qsizetype> places;
    std::vector<std::pair<Path, StageHost *>> paths;
    for (StageHost *host : hosts) {
        Path path;
        for (const QQuickItem *item = host->routeStart(); item->parentItem();
             item = item->parentItem()) {
            const QList<QQuickItem *> siblings =
                places.contains(item) ? QList<QQuickItem *>() : item->parentItem()->childItems();
            for (qsizetype i = 0; i < siblings.size(); ++i)
                places.insert(siblings[i], i);
            path.emplace_back(item->z(), places.value(item));
        }
        paths.emplace_back(Path(path.rbegin(), path.rend()), host);
    }
    std::sort(paths.begin(), paths.end(), std::greater<>());
    std::transform(paths.begin(), paths.end(), hosts.begin(),
                   [](const auto &path) { return path.second; });
    return hosts;
}

// The oldest popup comes first, so each comes after any that it has been opened from.
QList<QPointer<QQuickItem>> WindowStages::withItsPopups(QQuickItem *item) const
{
    QList<QPointer<QQuickItem>> items{item};
    const QList<OpenPopup> popups = m_stack.popupWatch().popups();
    for (const OpenPopup &open : popups) {
        const auto hasIt = [&](const QQuickItem *outer) {
            return open.belongsTo(outer) || isWithin(outer, hostFor(open.item));
        };
        if (std::any_of(items.cbegin(), items.cend(), hasIt))
            items.append(open.item);
    }
    return items;
}

bool WindowStages::hasModal() const
{
    return anyStack(std::mem_fn(&ModalStack::isBlocking));
}

bool WindowStages::isBlocked(QObject *object) const
{
    const QQuickItem *item = itemOf(object);
    // What is declared in the window itself is behind everything.
    for (const QObject *outer = object; outer && !item; outer = outer->parent())
        item = outer == m_window ? m_qt.root() : nullptr;
    return item && m_stack.isBlocked(item);
}

bool WindowStages::isUnderStranger(const StageHost &host, const QQuickItem *item) const
{
    const QQuickItem *top = item;
    for (const ModalStack *stack : m_stack.busyStacks()) {
        if (&stack->host() == &host && stack->isBlocking() && !stack->isUnderStranger()
            && isBeneath(item, stack->guardLine()))
            top = stack->guardLine();
    }
    return anyStack([&](const ModalStack *stack) {
        return &stack->host() != &host && !stack->isSealed() && stack->blocks(top);
    });
}

bool WindowStages::isInForeground(const QQuickItem *item) const
{
    return anyStack([item](const ModalStack *stack) { return stack->isInForeground(item); });
}

bool WindowStages::isGuarded(const QQuickItem *focus) const
{
    const auto guards = [focus](const ModalStack *stack) {
        return stack->isGuarding() && (stack->coversWindow() || stack->host().encloses(focus));
    };
    return std::any_of(m_stack.stacks().begin(), m_stack.stacks().end(), guards)
           && !isInForeground(focus);
}

QQuickItem *WindowStages::guardLineAt(QPointF scenePosition) const
{
    QQuickItem *line = nullptr;
    for (const ModalStack *stack : m_stack.busyStacks()) {
        if (stack->isBlocking() && stack->host().spans(scenePosition)
            && (!line || isBeneath(line, stack->guardLine())))
            line = stack->guardLine();
    }
    return line;
}

Cover WindowStages::coverAt(const Touch &pointer, Guards guards) const
{
    Cover cover;
    for (const ModalStack *stack : m_stack.stacks()) {
        StageHost &host = stack->host();
        if (!host.spans(pointer.position))
            continue;
        const Touch local = host.localize(pointer);
        QQuickItem *item = stack->coverItemFor(guards == Guards::Applied
                                                   ? host.routing().coverOf(local)
                                                   : host.router().scene().coverAt(local.position));
        if (item && (!cover.item || isBeneath(cover.item, item)))
            cover.item = item;
        if (stack->isBlocking() && !stack->isUnderStranger())
            cover.cause = std::max(cover.cause,
                                   stack->isSealed() ? Cover::Cause::Popup : Cover::Cause::Modal);
    }
    if (guards == Guards::Applied
        && (cover.cause != Cover::Cause::OpaqueOrGuard || !m_stack.popupWatch().isEmpty())) {
        cover.onForeground = m_stack.isForegroundAt(pointer.position);
        cover.claimed = cover.onForeground || m_stack.claimsPressAt(pointer.position);
        cover.popup = m_stack.popupAt(pointer.position);
    }
    return cover;
}

} // namespace touchstage
