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

WindowStages::WindowStages(QtDelivery &qt) : m_qt(qt), m_window(&qt.window())
{
    stagesByWindow().insert(m_window, this);
}

WindowStages::~WindowStages()
{
    stagesByWindow().remove(m_window);
    for (ModalStack *stack : m_stacks)
        stack->windowBlocks = nullptr;
}

WindowStages *WindowStages::find(const QQuickWindow *window)
{
    return stagesByWindow().value(window);
}

void WindowStages::add(ModalStack &stack)
{
    StageHost &host = stack.host();
    m_hosts.append(&host);
    m_stacks.append(&stack);
    host.setDelivery(&m_qt);
    stack.windowBlocks = [this](QQuickItem *item) { return isBlocked(item); };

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
            [this, &host] { Q_EMIT guardRequested(host); });
    connect(&stack, &ModalStack::blockingChanged, this, &WindowStages::blockingChanged);
    connect(&host, &StageHost::left, this, [this, &stack] { remove(stack); });
}

void WindowStages::remove(ModalStack &stack)
{
    stack.disconnect(this);
    stack.host().disconnect(this);
    stack.windowBlocks = nullptr;
    m_hosts.removeAll(&stack.host());
    m_stacks.removeAll(&stack);
    Q_EMIT stageLeft();
    if (stack.isBlocking())
        QMetaObject::invokeMethod(this, &WindowStages::blockingChanged, Qt::QueuedConnection);
}

WindowStages::Hosts WindowStages::hostsFromTop() const
{
    Hosts hosts = m_hosts;
    std::sort(hosts.begin(), hosts.end(), [](const StageHost *a, const StageHost *b) {
        return isBeneath(b->routeStart(), a->routeStart());
    });
    return hosts;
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
    return item && anyStack([item](const ModalStack *stack) { return stack->blocks(item); });
}

bool WindowStages::isInForeground(const QQuickItem *item) const
{
    return anyStack([item](const ModalStack *stack) { return stack->isInForeground(item); });
}

bool WindowStages::isLeaving(const QQuickItem *item) const
{
    return anyStack([item](const ModalStack *stack) { return stack->isLeaving(item); });
}

Cover WindowStages::coverAt(const Touch &pointer, Guards guards) const
{
    Cover cover;
    for (const ModalStack *stack : m_stacks) {
        StageHost &host = stack->host();
        if (!host.spans(pointer.position))
            continue;
        const Touch local = host.localize(pointer);
        QQuickItem *item = stack->coverItemFor(guards == Guards::Applied
                                                   ? host.routing().coverOf(local)
                                                   : host.router().scene().coverAt(local.position));
        if (item && (!cover.item || isBeneath(cover.item, item)))
            cover.item = item;
        if (stack->isBlocking())
            cover.cause = std::max(cover.cause,
                                   stack->isSealed() ? Cover::Cause::Popup : Cover::Cause::Modal);
    }
    return cover;
}

void WindowStages::lookForPopups()
{
    for (const QPointer<StageHost> &host : hosts()) {
        if (ModalStack *stack = host ? ModalStack::of(host->stage()) : nullptr)
            stack->lookForPopups();
    }
}

} // namespace touchstage
