#include <touchstage/inspection.h>

#include "delivery/bridge.h"
#include "delivery/modalhost.h"
#include "delivery/windowhook.h"
#include "items/itemtree.h"
#include "types/stage.h"
#include "windows/nesting.h"
#include "windows/stagedialog.h"

namespace touchstage {

namespace {

using Windows = QList<QPointer<StageWindow>>;

// From top to bottom, which is the order in which a user would close them.
void collectOpenDialogs(QQuickItem *item, Windows &found)
{
    auto *window = qobject_cast<StageWindow *>(item);
    if (window && window->isVisible() && (window->isModal() || qobject_cast<StageDialog *>(item)))
        found.prepend(window);
    const QList<QQuickItem *> children = paintOrder(item);
    for (QQuickItem *child : children)
        collectOpenDialogs(child, found);
}

} // namespace

QQuickItem *stageOf(const QQuickItem *item)
{
    return Stage::of(item);
}

QList<QQuickItem *> stagesIn(const QQuickWindow *window)
{
    QList<QQuickItem *> stages;
    if (const WindowHook *hook = WindowHook::find(window)) {
        for (const QPointer<Bridge> &bridge : hook->bridgesFromTop())
            stages.append(bridge->stage());
    }
    return stages;
}

Node *actorNodeOf(QQuickItem *item)
{
    auto *actor = qobject_cast<Actor *>(item);
    return actor ? &actor->node() : nullptr;
}

bool closeDialogsIn(QQuickWindow *window)
{
    bool foundAny = false;
    const QPointer<WindowHook> hook = WindowHook::find(window);
    // A dialog that closes may open another.
    for (int round = 0; hook && round < Nesting::maximum; ++round) {
        Windows open;
        collectOpenDialogs(hook->root(), open);
        if (open.isEmpty())
            break;
        foundAny = true;
        for (const QPointer<StageWindow> &each : std::as_const(open)) {
            if (auto *dialog = qobject_cast<StageDialog *>(each))
                dialog->closeAtOnce();
            else if (each)
                each->setVisible(false);
        }
    }
    for (const QPointer<Bridge> &bridge : hook ? hook->bridges() : WindowHook::Bridges())
        bridge->modals().endGuard();
    return foundAny;
}

} // namespace touchstage
