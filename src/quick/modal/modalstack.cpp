#include "modalstack.h"

#include "accessibility.h"
#include "items/itemtree.h"
#include "items/survives.h"
#include "mirror/mirror.h"
#include "qt/controls/popups.h"
#include "qt/stockproperties.h"
#include "qt/stocktypes.h"

#include <algorithm>

namespace touchstage {

namespace {

bool isAny(const ModalLevel *)
{
    return true;
}

} // namespace

ModalStack::ModalStack(StageHost &host) : QObject(&host), m_host(host), m_guard(host)
{
    concealWhileShut(host.contentBlocker());
    placeGuardLine();
    connect(&host, &StageHost::windowChanged, this, &ModalStack::followWindow);
    connect(&host, &StageHost::resized, this, &ModalStack::fit);
    for (const auto signal : {&QQuickItem::visibleChanged, &QQuickItem::enabledChanged})
        connect(host.stage(), signal, this, &ModalStack::update);
}

ModalStack *ModalStack::of(const QQuickItem *item)
{
    const StageHost *host = StageHost::of(item);
    return host ? host->findChild<ModalStack *>(QString(), Qt::FindDirectChildrenOnly) : nullptr;
}

// The seal and the top item count too. The pointers are guarded, since the caller runs handlers.
template<typename Predicate>
QList<QPointer<ModalLevel>> ModalStack::levelsWhere(Predicate predicate) const
{
    QList<QPointer<ModalLevel>> found;
    std::copy_if(m_levels.begin(), m_levels.end(), std::back_inserter(found), predicate);
    for (ModalLevel *other : {m_seal, m_top}) {
        if (other && predicate(other))
            found.append(other);
    }
    return found;
}

void ModalStack::dismantle()
{
    m_host.stage()->disconnect(this);
    Q_EMIT closing();
    m_sealNode.reset();
    m_guard.placeLine(0, nullptr);
    for (const QPointer<ModalLevel> &level : levelsWhere(isAny) + m_vacated) {
        if (level) {
            level->place = {};
            level->takePlace();
        }
    }
    m_levels.clear();
}

void ModalStack::setCoversWindow(bool covers)
{
    m_coversWindow = covers;
    update();
}

void ModalStack::setSealsPopups(bool seals)
{
    m_sealsPopups = seals;
    update();
}

// The levels

ModalLevel *ModalStack::find(const QQuickItem *item) const
{
    const auto found =
        std::find_if(m_levels.crbegin(), m_levels.crend(),
                     [item](const ModalLevel *level) { return level->item() == item; });
    return found == m_levels.crend() ? nullptr : *found;
}

ModalLevel *ModalStack::add(ModalLevel::Kind kind, QQuickItem *item,
                            const ModalLevel::Settings &settings)
{
    auto *level = new ModalLevel(kind, m_host, item);
    m_levels.append(level);
    changeModal(item, settings);
    level->fit();
    return level;
}

QQuickItem *ModalStack::addWindow(QQuickItem *window, const ModalLevel::Settings &settings)
{
    return add(ModalLevel::Kind::Window, window, settings)->container();
}

QQuickItem *ModalStack::addForeground(QQuickItem *foreground, int priority)
{
    return add(ModalLevel::Kind::Foreground, foreground, {priority, {}, false, {}})->container();
}

void ModalStack::changeModal(const QQuickItem *window, const ModalLevel::Settings &settings)
{
    ModalLevel *level = find(window);
    if (!level)
        return;
    m_hasNewPriority |= level->settings.priority != settings.priority;
    level->settings = settings;
    if (level->backdrop())
        level->backdrop()->setDimColor(settings.dimColor);
    m_levels.removeOne(level);
    const auto isLower = [](const ModalLevel *a, const ModalLevel *b) {
        return std::pair(a->rank(), a->serial()) < std::pair(b->rank(), b->serial());
    };
    m_levels.insert(std::upper_bound(m_levels.cbegin(), m_levels.cend(), level, isLower), level);
    m_host.delivery() ? Q_EMIT reordered() : standAlone();
}

void ModalStack::remove(const QQuickItem *item)
{
    ModalLevel *level = find(item);
    if (!level)
        return;
    if (level == topBlocker())
        m_lastClosing = nextSerial();
    m_levels.removeOne(level);
    level->deleteLater(); // Qt may be walking over its parent's children
    m_vacated.append(level);
}

ModalLevel *ModalStack::topModalLevel() const
{
    const auto top =
        std::find_if(m_levels.crbegin(), m_levels.crend(), std::mem_fn(&ModalLevel::isModal));
    return top == m_levels.crend() ? nullptr : *top;
}

ModalLevel *ModalStack::topBlocker() const
{
    ModalLevel *modal = topModalLevel();
    return m_seal && (!modal || modal->z() < m_seal->z()) ? m_seal : modal;
}

QQuickItem *ModalStack::topModal() const
{
    return topModalLevel() ? topModalLevel()->item() : nullptr;
}

int ModalStack::depth() const
{
    return int(std::count_if(m_levels.begin(), m_levels.end(), std::mem_fn(&ModalLevel::isModal)));
}

void ModalStack::createTop()
{
    m_top = new ModalLevel(ModalLevel::Kind::Top, m_host, nullptr);
    m_top->start()->appliesAt = [this](QPointF) { return m_host.windowStart(); };
}

QQuickItem *ModalStack::topItem()
{
    if (!m_top) {
        createTop();
        update();
    }
    return m_top;
}

void ModalStack::listenToWindow()
{
    if (std::exchange(m_listensToWindow, true))
        return;
    if (!m_top)
        createTop();
    Q_EMIT beganToListen();
}

// Blocking

bool ModalStack::isInForeground(const QQuickItem *item) const
{
    for (const ModalLevel *level = ModalLevel::around(item); level;
         level = ModalLevel::around(level->parentItem())) {
        if (level->kind() == ModalLevel::Kind::Foreground && level->markerOwner() == &m_host)
            return true;
    }
    return false;
}

bool ModalStack::blocks(const QQuickItem *item) const
{
    const ModalLevel *top = topBlocker();
    const QQuickItem *stage = m_host.stage();
    return top && stage->isVisible() && item->window() == stage->window()
           && isBeneath(item, top->backdrop())
           && (m_host.encloses(item) || encloses(item, stage) || top->reaches(item));
}

QQuickItem *ModalStack::coverItemFor(const Node *cover) const
{
    QQuickItem *item = m_host.itemFor(cover);
    const QQuickItem *modal = topModal();
    const bool unseen = !m_host.stage()->isEnabled() || (modal && !modal->isVisible());
    return unseen && isBlocking() && (!item || isBeneath(item, guardLine())) ? guardLine() : item;
}

bool ModalStack::isInSealingComboBox(const QQuickItem *item) const
{
    return isSealed() && encloses(OpenPopup{sealedPopup(), {}, {}}.comboBox(), item);
}

QQuickItem *ModalStack::focusKeeper() const
{
    const ModalLevel *top = isUnderOtherModal() ? topModalLevel() : topBlocker();
    if (!top)
        return nullptr;
    return top->item() && !top->settings.leaving ? top->item() : top->backdrop();
}

bool ModalStack::isSealingPopupGone() const
{
    const QQuickItem *content = isSealed() ? contentItemOf(sealedPopup()) : nullptr;
    return content && !content->isVisible();
}

void ModalStack::takeUnusedKey(const QKeyEvent &event)
{
    const ModalLevel *top = topBlocker();
    if (!top || top == m_seal || top->settings.leaving || event.type() != QEvent::KeyPress)
        return;
    const bool dismisses = isDismissKey(event.key()) && !event.isAutoRepeat();
    const bool backward =
        event.key() == Qt::Key_Backtab || event.modifiers().testFlag(Qt::ShiftModifier);
    if (event.key() == Qt::Key_Tab || event.key() == Qt::Key_Backtab)
        top->backdrop()->enterByTab(backward ? Qt::BacktabFocusReason : Qt::TabFocusReason);
    else if (const std::function<void()> dismiss = dismisses ? top->settings.dismiss : nullptr)
        dismiss();
}

void ModalStack::guard(int milliseconds, Change change)
{
    Q_EMIT guardRequested(change);
    m_guard.start(milliseconds);
}

// An update

// In no window there is no input to keep out, and no focus.
void ModalStack::update()
{
    if (m_host.delivery())
        return Q_EMIT updateWanted();
    if (isAtRest())
        return;
    standAlone();
    survives(
        this, [&] { prepare(); }, [&] { takePlaces(); }, [&] { takeNewTop(); },
        [&] { takeNewlyShut(); }, [&] { announce(); });
}

bool ModalStack::isAtRest() const
{
    return !isOccupied() && m_vacated.isEmpty() && !m_top && !m_announced && !m_isUpdating
           && guardLine()->parentItem() == m_host.routeEnd();
}

void ModalStack::standAlone()
{
    qreal z = 0;
    for (ModalLevel *level : std::as_const(m_levels)) {
        level->setZ(++z);
        // The modals of a hidden Stage come down first, or they would leave in the middle of a
        // move.
        level->place.out &= level->backdrop() != nullptr;
    }
    m_around = {};
    m_around.topZ = z + 1;
}

void ModalStack::prepare()
{
    m_isUpdating = true;
    const auto hideVacated = [this] {
        for (const QPointer<ModalLevel> &level : std::exchange(m_vacated, {})) {
            // Hiding a level that still contains its window would close the window.
            if (level && !level->container()->childItems().isEmpty())
                m_vacated.append(level);
            else if (level)
                level->setVisible(false);
        }
    };
    // The router tells by z which modal is on top and what is beneath it, and z changes silently.
    const auto elect = [this] {
        const bool hasNewOrder = std::exchange(m_hasNewPriority, false) || hasNewTop();
        if (isBlocking() && (m_seal || hasNewOrder))
            mirror::review(topBlocker()->backdrop());
    };
    survives(
        this, hideVacated, [&] { updateSeal(); }, elect);
}

void ModalStack::updateSeal()
{
    const bool due = sealedBy() && !m_host.isBeingDestroyed();
    if (!due && m_seal) {
        ModalLevel *seal = std::exchange(m_seal, nullptr);
        seal->deleteLater();
        seal->setVisible(false);
        m_sealNode.reset();
    }
    if (!due)
        return;
    const bool isNew = !m_seal;
    if (isNew) {
        m_seal = new ModalLevel(ModalLevel::Kind::Seal, m_host, nullptr);
        m_seal->fit();
    }
    m_seal->setZ(m_around.sealZ);
    m_seal->place = m_around.sealPlace;
    if (!isNew)
        return;
    m_sealNode = std::make_unique<Window>();
    m_sealNode->setModal(true);
    mirror::pin(m_seal->backdrop()).addChild(*m_sealNode);
}

void ModalStack::takePlaces()
{
    if (m_top) {
        m_top->setZ(m_around.topZ);
        m_top->place = {m_host.stage()->isVisible(), true};
    }
    const auto isDue = [](const ModalLevel *level) { return !level->isInPlace(); };
    for (const QPointer<ModalLevel> &level : levelsWhere(isDue)) {
        if (level && !survives(this, [&] { level->takePlace(); }))
            return;
    }
    placeGuardLine();
    // Those that stay covered are only painted, and each frame fits them.
    const auto isUncovered = [topZ = topBlocker() ? topBlocker()->z() : 0](ModalLevel *level) {
        return !(level->isModal() && level->blocker()->isShut() && level->z() < topZ);
    };
    for (const QPointer<ModalLevel> &level : levelsWhere(isUncovered)) {
        if (level && !survives(this, [&] { level->fit(); }))
            return;
    }
    shutBlockers();
}

// The second tap on a dialog that has closed must not reach the popups that it covered.
void ModalStack::placeGuardLine()
{
    const ModalLevel *top = topBlocker();
    const bool overPopups = m_around.newestPopup && m_around.newestPopup < m_lastClosing;
    const bool out = (overPopups || (top && top->isOut())) && m_host.delivery();
    const qreal z = std::max(top ? top->z() : 0, overPopups ? m_around.popupsZ : 0);
    m_guard.placeLine(ModalLevel::justAbove(z), out ? m_host.delivery()->root() : nullptr);
}

void ModalStack::shutBlockers()
{
    const ModalLevel *top = topBlocker();
    const bool topWasShut = top && top->blocker()->isShut();
    const qreal topZ = top ? top->z() : 0;
    QList<QPointer<RouteStart>> upperStarts;
    m_host.contentBlocker()->setShut(top);
    for (ModalLevel *level : m_seal ? m_levels + QList{m_seal} : m_levels) {
        const bool beneath = level->isSuspended() || (top && level->z() < topZ);
        if ((beneath || level->settings.leaving) && !level->blocker()->isShut() && level->item())
            m_newlyShut.append(level->item());
        level->blocker()->setShut(beneath || level->settings.leaving);
        level->start()->setVisible(level->isOut() && !beneath);
        if (level->isOut() && !beneath)
            upperStarts.append(level->start());
    }
    std::sort(upperStarts.begin(), upperStarts.end(), [](const RouteStart *a, const RouteStart *b) {
        return a->parentItem()->z() > b->parentItem()->z();
    });
    m_host.setUpperStarts(upperStarts);
    const bool listens = m_listensToWindow && m_around.hearsWindow;
    m_host.setWindowStart(listens ? m_top->start() : nullptr);
    if (m_top)
        m_top->start()->setVisible(listens);
    m_guard.setModalIsLeaving(topModalLevel() && topModalLevel()->settings.leaving);
    if (topWasShut && !top->blocker()->isShut())
        guard(0, Change::ModalAppears);
}

void ModalStack::announce()
{
    m_isUpdating = false;
    Q_EMIT changed();
}

// A resized Foreground may run any binding.
void ModalStack::fit()
{
    for (const QPointer<ModalLevel> &level : levelsWhere(isAny)) {
        if (level)
            level->fit();
    }
}

void ModalStack::followWindow()
{
    m_announced = topBlocker() ? ~quint64() : m_announced; // the new window has yet to hear of it
    // A window that is being destroyed is still going through its items.
    if (m_host.delivery())
        update();
    else if (!isAtRest())
        QTimer::singleShot(0, this, &ModalStack::update);
}

} // namespace touchstage
