#include "misuse.h"

#include "mirror/mirror.h"
#include "mirror/sceneitem.h"
#include "modal/stagelookup.h"
#include "qt/controls/popups.h"
#include "qt/itemtraits.h"
#include "stage/stagehost.h"

#include <QtCore/QTimer>
#include <QtQml/qqmlinfo.h>
#include <QtQuick/QQuickWindow>

namespace touchstage {

namespace {

constexpr char warnedOutside[] = "_touchstage_outside";

// Empty if there is none.
QString faultOfShape(const QQuickItem *item)
{
    if (item->width() < 0 || item->height() < 0 || !qIsFinite(item->width() + item->height()))
        return QStringLiteral("its size is %1 by %2").arg(item->width()).arg(item->height());
    if (!qIsFinite(item->rotation()))
        return QStringLiteral("its rotation is %1").arg(item->rotation());
    return {};
}

bool hasBadScale(const QQuickItem *item)
{
    return item->scale() == 0 || !qIsFinite(item->scale());
}

// Only a suspect pays for this, and `mark` keeps it from being watched or warned of twice.
void warnAtNextFinger(QQuickItem *item, const char *mark, std::function<QString()> complaint)
{
    const StageHost *host = item->property(mark).toBool() ? nullptr : StageHost::of(item);
    if (!host)
        return;
    item->setProperty(mark, true);
    const auto check = [item, mark, complaint = std::move(complaint)] {
        if (const QString cause = item->isVisible() ? complaint() : QString(); cause.isEmpty())
            item->setProperty(mark, {});
        else
            qmlWarning(item) << "gets no input: " << qUtf8Printable(cause);
    };
    QObject::connect(host, &StageHost::fingersChanged, item, check, Qt::SingleShotConnection);
}

// A modal is lifted out of wherever it was declared.
bool isInModal(const QQuickItem *item)
{
    while (item && !(isOurs(item) && item->property("modal").toBool()))
        item = item->parentItem();
    return item;
}

// Takes the branch out of the scene.
void refuseIfTooDeep(SceneItem *item)
{
    int excess = -Node::maximumDepth;
    for (const Node *node = &item->node(); node; node = node->parent())
        ++excess;
    if (excess <= 0 || !item->node().scene())
        return;
    SceneItem *outermost = item;
    for (const Node *node = &item->node(); excess-- > 0; node = node->parent()) {
        if (auto *ours = qobject_cast<SceneItem *>(itemOf(node)))
            outermost = ours;
    }
    qmlWarning(outermost) << "gets no input: it is nested more than " << Node::maximumDepth
                          << " items deep";
    mirror::unlink(outermost->node());
}

} // namespace

void checkNewcomer(SceneItem *item)
{
    refuseIfTooDeep(item);
    warnOfBadShape(item);
    warnOfBadScale(item);
}

void warnOfBadShape(QQuickItem *item)
{
    if (faultOfShape(item).isEmpty())
        return;
    warnAtNextFinger(item, "_touchstage_badShape", [item] {
        // The outermost of ours speaks for those that fill it.
        for (const QQuickItem *outer = item->parentItem(); outer; outer = outer->parentItem()) {
            if (qobject_cast<const SceneItem *>(outer) && !faultOfShape(outer).isEmpty())
                return QString();
        }
        return faultOfShape(item);
    });
}

// A scale that changes before the next finger comes is being animated.
void warnOfBadScale(QQuickItem *item)
{
    if (!hasBadScale(item))
        return;
    const auto changed = std::make_shared<bool>(false);
    QObject::connect(
        item, &QQuickItem::scaleChanged, item, [changed] { *changed = true; },
        Qt::SingleShotConnection);
    warnAtNextFinger(item, "_touchstage_badScale", [item, changed] {
        return *changed ? QString() : QStringLiteral("its scale is %1").arg(item->scale());
    });
}

void warnUnlessInStage(QQuickItem *item)
{
    if (StageHost::of(item) || (isInModal(item) && hostFor(item)))
        return;
    if (!item->window()) {
        const auto check = [item] { warnUnlessInStage(item); };
        QObject::connect(item, &QQuickItem::windowChanged, item, check, Qt::SingleShotConnection);
        return;
    }
    // The outermost of ours speaks for those inside it.
    for (const QQuickItem *outer = item->parentItem(); outer; outer = outer->parentItem()) {
        if (qobject_cast<const SceneItem *>(outer) || outer->property(warnedOutside).toBool())
            return;
    }
    warnOutsideStage(item, "gets no input");
}

void speakForContent(QQuickItem *item)
{
    item->setProperty(warnedOutside, true);
}

void warnOutsideStage(QQuickItem *item, const char *consequence)
{
    if (item->property(warnedOutside).toBool())
        return;
    item->setProperty(warnedOutside, true);
    qmlWarning(item) << consequence << ": it is not inside a Stage"
                     << (popupItemAround(item) ? ". A popup needs a Stage of its own" : "");
}

void warnOfStockInput(QQuickItem *item)
{
    constexpr char warned[] = "_touchstage_warned";
    const bool takesInput =
        isOurs(item) ? hasHandlers(item) : isInputItem(item) || isA(item, Stock::DropArea);
    if (takesInput && !item->property(warned).toBool() && !isInModal(item)) {
        item->setProperty(warned, true);
        const QObjectList handlers = handlersOf(item);
        qmlWarning(handlers.isEmpty() ? item : handlers.first())
            << "gets no input inside an ActorGroup: use a listener, or move it out of the group";
    }
    const QList<QQuickItem *> children =
        takesInput && !isOurs(item) ? QList<QQuickItem *>() : item->childItems();
    for (QQuickItem *child : children) {
        if (!isActor(child))
            warnOfStockInput(child);
    }
}

void warnOfStockInputLater(QQuickItem *item)
{
    if (isActor(item))
        return;
    QTimer::singleShot(0, item, [item] {
        if (isInActorGroup(item))
            warnOfStockInput(item);
    });
}

} // namespace touchstage
