#include <touchstage/inspection.h>

#include "dialogs/stagedialog.h"
#include "items/itemtree.h"
#include "modal/stagelookup.h"
#include "modal/windowstack.h"
#include "types/stage.h"
#include "types/touchlayer.h"
#include "windows/foreground.h"
#include "windows/nesting.h"

namespace touchstage {

namespace {

using Windows = QList<QPointer<StageWindow>>;

// From top to bottom, which is the order in which a user would close them.
void collectOpenDialogs(QQuickItem *item, Windows &found)
{
    auto *window = qobject_cast<StageWindow *>(item);
    const auto *dialog = qobject_cast<StageDialog *>(item);
    if (dialog ? dialog->isVisible() || dialog->isWaiting()
               : window && window->isVisible() && window->isModal())
        found.prepend(window);
    const QList<QQuickItem *> children = paintOrder(item);
    for (QQuickItem *child : children)
        collectOpenDialogs(child, found);
}

} // namespace

Role roleOf(const QQuickItem *item)
{
    if (qobject_cast<const TouchLayer *>(item))
        return Role::Layer;
    if (qobject_cast<const Actor *>(item))
        return Role::Actor;
    if (qobject_cast<const Foreground *>(item))
        return Role::Foreground;
    if (qobject_cast<const Stage *>(item))
        return Role::Stage;
    if (qobject_cast<const ModalRoot *>(item))
        return Role::ModalRoot;
    return qobject_cast<const Frame *>(item) ? Role::Structure : Role::Stock;
}

QQuickItem *stageOf(const QQuickItem *item)
{
    return Stage::of(item);
}

QList<QQuickItem *> stagesIn(const QQuickWindow *window)
{
    QList<QQuickItem *> stages;
    if (const WindowStack *inWindow = WindowStack::find(window)) {
        for (const QPointer<StageHost> &host : fromTop(inWindow->hosts()))
            stages.append(host->stage());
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
    const QPointer<WindowStack> inWindow = WindowStack::find(window);
    // A dialog that closes may open another.
    for (int round = 0; inWindow && round < Nesting::maximum; ++round) {
        Windows open;
        collectOpenDialogs(inWindow->delivery().root(), open);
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
    for (const QPointer<StageHost> &host : inWindow ? inWindow->hosts() : StageHost::Hosts())
        ModalStack::of(host->stage())->endGuard();
    return foundAny;
}

} // namespace touchstage
