#include "concealment.h"

#include "items/itemtree.h"
#include "items/survives.h"
#include "modallevel.h"
#include "qt/accessibleitem.h"

#include <QtCore/QTimer>

namespace touchstage {

// This lists the `Accessible` objects of the blocked items. A screen reader passes over an
// invisible item, so that is left alone until it is shown.
void Concealment::collect(const QQuickItem *item, QList<QPointer<QObject>> &blocked) const
{
    if (const auto *level = qobject_cast<const ModalLevel *>(item);
        level && (!level->isVisible() || (level->blocker() && level->blocker()->isShut())))
        return;
    if (!item->isVisible()) {
        if (!qobject_cast<const Marker *>(item) && m_isBlocked(item))
            connect(item, &QQuickItem::visibleChanged, this, &Concealment::updateSoon,
                    Qt::UniqueConnection);
        return;
    }
    if (const auto *blocker = qobject_cast<const InputBlocker *>(item);
        blocker && blocker->isShut())
        return;
    QObject *attached = AccessibleItem::attachedOf(item);
    if (attached && !qobject_cast<const Frame *>(item) && !encloses(item, m_stage)
        && m_isBlocked(item))
        blocked.append(attached);
    const QList<QQuickItem *> children = item->childItems();
    for (const QQuickItem *child : children)
        collect(child, blocked);
}

// Each change of `ignored` may run handlers.
void Concealment::update(QQuickItem *stage)
{
    m_stage = stage;
    QList<QPointer<QObject>> blocked;
    if (stage && stage->window() && stage->window()->contentItem())
        collect(stage->window()->contentItem(), blocked);

    auto before = std::exchange(m_concealed, {});
    for (const QPointer<QObject> &attached : std::as_const(blocked)) {
        if (auto kept = before.extract(attached); kept && kept.mapped().attached)
            m_concealed.insert(std::move(kept));
    }
    if (!survives(this, [&] { before.clear(); }))
        return;
    for (const QPointer<QObject> &attached : std::as_const(blocked)) {
        if (attached)
            connect(attached, SIGNAL(ignoredChanged()), this, SLOT(updateSoon()),
                    Qt::UniqueConnection);
        if (!attached || attached->property("ignored").toBool())
            continue;
        // If it has a loan, the program has assigned to it since.
        std::unique_ptr<PropertyLoan> loan;
        const auto borrow = [&] {
            if (attached && m_stage)
                loan = std::make_unique<PropertyLoan>(attached, "ignored", true, m_stage);
        };
        if (!survives(
                this, [&] { m_concealed.extract(attached); }, borrow))
            return;
        if (attached && m_stage)
            m_concealed.try_emplace(attached, Concealed{attached, std::move(loan)});
    }
}

void Concealment::updateSoon()
{
    if (!m_stage)
        return;
    const QObject *changed = sender();
    const auto *item = qobject_cast<const QQuickItem *>(changed);
    const bool isExposed =
        item ? item->isVisible() && m_isBlocked(item) : !changed->property("ignored").toBool();
    if (!isExposed || std::exchange(m_updateIsDue, true))
        return;
    QTimer::singleShot(0, this, [this] {
        m_updateIsDue = false;
        update(m_stage);
    });
}

} // namespace touchstage
