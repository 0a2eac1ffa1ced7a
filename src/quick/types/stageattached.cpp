#include "stageattached.h"

#include "input/windowinput.h"
#include "items/survives.h"
#include "stage.h"

namespace touchstage {

namespace {

QList<const StageAttached *> &sensitiveAttachments()
{
    static auto *all = new QList<const StageAttached *>; // items may outlive any static
    return *all;
}

} // namespace

StageAttached *Stage::qmlAttachedProperties(QObject *object)
{
    return new StageAttached(object);
}

StageAttached::StageAttached(QObject *object) : QObject(object)
{
    followAncestors();
}

StageAttached::~StageAttached()
{
    if (m_sensitive)
        sensitiveAttachments().removeOne(this);
}

const QList<const StageAttached *> &StageAttached::allSensitive()
{
    return sensitiveAttachments();
}

void StageAttached::setSensitive(bool sensitive)
{
    if (std::exchange(m_sensitive, sensitive) == sensitive)
        return;
    if (sensitive)
        sensitiveAttachments().append(this);
    else
        sensitiveAttachments().removeOne(this);
    Q_EMIT sensitiveChanged();
}

Stage *StageAttached::stage() const
{
    return Stage::of(parent());
}

bool StageAttached::isBlocked() const
{
    const QQuickItem *item = itemOf(parent());
    if (const WindowStack *stages = item ? WindowStack::find(item->window()) : nullptr)
        return stages->isBlocked(parent());
    const ModalStack *modals = ModalStack::of(item);
    return modals && modals->blocks(item);
}

void StageAttached::followAncestors()
{
    for (const QMetaObject::Connection &connection : std::exchange(m_connections, {}))
        disconnect(connection);
    const QQuickItem *item = itemOf(parent());
    for (const QQuickItem *outer = item; outer; outer = outer->parentItem())
        m_connections.push_back(
            connect(outer, &QQuickItem::parentChanged, this, &StageAttached::followAncestors));
    if (item && item->window() && item->window()->contentItem())
        m_connections.push_back(connect(&WindowInput::of(*item->window()).stages(),
                                        &WindowStack::changed, this, &StageAttached::update));
    else if (const ModalStack *modals = ModalStack::of(item))
        m_connections.push_back(
            connect(modals, &ModalStack::changed, this, &StageAttached::update));
    update();
}

void StageAttached::update()
{
    if (std::exchange(m_stage, stage()) != stage()
        && !survives(this, [&] { Q_EMIT stageChanged(); }))
        return;
    if (std::exchange(m_blocked, isBlocked()) != isBlocked())
        Q_EMIT blockedChanged();
}

} // namespace touchstage
