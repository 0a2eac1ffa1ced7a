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

ModalStack::ModalStack(StageHost &host)
    : QObject(&host), m_host(host), m_guard(host), m_focusTrap(host, *this)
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

void ModalStack::dismantle()
{
    m_host.stage()->disconnect(this);
    Q_EMIT closing();
    m_sealNode.reset();
    m_guard.placeLine(0, nullptr);
    for (const QPointer<ModalLevel> &level : allLevels() + m_vacated) {
        if (level) {
            level->place = {};
            level->move();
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

QList<QPointer<ModalLevel>> ModalStack::allLevels() const
{
    QList<QPointer<ModalLevel>> all(m_levels.begin(), m_levels.end());
    for (ModalLevel *other : {m_seal, m_top}) {
        if (other)
            all.append(other);
    }
    return all;
}

ModalLevel *ModalStack::add(ModalLevel::Kind kind, QQuickItem *item, const Modal &modal)
{
    auto *level = new ModalLevel(kind, m_host, item);
    m_levels.append(level);
    changeModal(item, modal);
    level->fit();
    return level;
}

QQuickItem *ModalStack::addWindow(QQuickItem *window, const Modal &modal)
{
    return add(ModalLevel::Kind::Window, window, modal)->seat();
}

QQuickItem *ModalStack::addForeground(QQuickItem *foreground, int priority)
{
    return add(ModalLevel::Kind::Foreground, foreground, {priority, {}, false, {}})->seat();
}

void ModalStack::changeModal(const QQuickItem *window, const Modal &modal)
{
    ModalLevel *level = find(window);
    if (!level)
        return;
    level->standing = modal;
    if (level->isModal())
        m_focusTrap.rememberFocus();
    if (level->backdrop())
        level->backdrop()->setDimColor(modal.dimColor);
    m_levels.removeOne(level);
    const auto isLower = [](const ModalLevel *a, const ModalLevel *b) {
        return std::pair(a->rank(), a->birth()) < std::pair(b->rank(), b->birth());
    };
    m_levels.insert(std::upper_bound(m_levels.cbegin(), m_levels.cend(), level, isLower), level);
    m_arranger ? m_arranger->plan() : planAlone();
}

void ModalStack::remove(const QQuickItem *item)
{
    ModalLevel *level = find(item);
    if (!level)
        return;
    if (level == topBlocker())
        m_lastClosing = nextBirth();
    m_levels.removeOne(level);
    vacate(level);
}

// Qt may be walking over its parent's children.
void ModalStack::vacate(ModalLevel *level)
{
    level->deleteLater();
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

QList<QQuickItem *> ModalStack::modals() const
{
    QList<QQuickItem *> windows;
    for (const ModalLevel *level : m_levels) {
        if (level->isModal())
            windows.append(level->item());
    }
    return windows;
}

int ModalStack::depth() const
{
    return int(std::count_if(m_levels.begin(), m_levels.end(), std::mem_fn(&ModalLevel::isModal)));
}

QQuickItem *ModalStack::topItem()
{
    if (!m_top) {
        m_top = new ModalLevel(ModalLevel::Kind::Top, m_host, nullptr);
        m_top->start()->appliesAt = [this](QPointF) { return m_host.windowStart(); };
        update();
    }
    return m_top;
}

void ModalStack::listenToWindow()
{
    if (!std::exchange(m_listensToWindow, true))
        m_top ? update() : void(topItem());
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

bool ModalStack::popupNeedsFocus() const
{
    return isInSealingComboBox(focusItemOf(m_host.stage()->window()));
}

bool ModalStack::isSealingPopupGone() const
{
    const QQuickItem *content = isSealed() ? contentItemOf(sealedPopup()) : nullptr;
    return content && !content->isVisible();
}

void ModalStack::takeUnusedKey(const QKeyEvent &event)
{
    const ModalLevel *top = topBlocker();
    if (!top || top == m_seal || top->standing.leaving || event.type() != QEvent::KeyPress)
        return;
    const bool dismisses = isDismissKey(event.key()) && !event.isAutoRepeat();
    const bool backward =
        event.key() == Qt::Key_Backtab || event.modifiers().testFlag(Qt::ShiftModifier);
    if (event.key() == Qt::Key_Tab || event.key() == Qt::Key_Backtab)
        top->backdrop()->enterByTab(backward ? Qt::BacktabFocusReason : Qt::TabFocusReason);
    else if (const std::function<void()> dismiss = dismisses ? top->standing.dismiss : nullptr)
        dismiss();
}

void ModalStack::guard(int milliseconds, Change change)
{
    Q_EMIT guardRequested(change);
    m_guard.start(milliseconds);
}

// An update

void ModalStack::update()
{
    if (m_arranger)
        return m_arranger->update();
    if (isAtRest())
        return;
    planAlone();
    for (const Step step :
         {&ModalStack::prepare, &ModalStack::takePlaces, &ModalStack::interruptInput,
          &ModalStack::trapFocus, &ModalStack::announce}) {
        if (!survives(this, [&] { (this->*step)(); }))
            return;
    }
}

bool ModalStack::isAtRest() const
{
    return m_levels.isEmpty() && m_vacated.isEmpty() && !m_seal && !sealedBy() && !m_top
           && !m_announced && !m_isUpdating && guardLine()->parentItem() == m_host.routeEnd();
}

void ModalStack::planAlone()
{
    qreal z = 0;
    for (ModalLevel *level : std::as_const(m_levels)) {
        level->setZ(++z);
        // The modals of a hidden Stage come down first, or they would leave in the middle of a
        // move.
        level->place.out &= level->backdrop() != nullptr;
    }
    surroundings = {};
    surroundings.topZ = z + 1;
}

void ModalStack::prepare()
{
    m_isUpdating = true;
    const auto hideVacated = [this] {
        for (const QPointer<ModalLevel> &level : std::exchange(m_vacated, {})) {
            if (level)
                level->setVisible(false);
        }
    };
    const auto warnOfNewTop = [this] {
        if (topBlocker() && topBlocker()->birth() != m_announced)
            Q_EMIT aboutToBlock();
    };
    survives(
        this, hideVacated, [&] { updateSeal(); }, [&] { mirror::review(guardLine()); },
        warnOfNewTop);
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
        m_focusTrap.rememberFocus();
        m_seal = new ModalLevel(ModalLevel::Kind::Seal, m_host, nullptr);
        m_seal->fit();
    }
    m_seal->setZ(surroundings.sealZ);
    m_seal->place = surroundings.sealPlace;
    if (!isNew)
        return;
    m_sealNode = std::make_unique<Window>();
    m_sealNode->setModal(true);
    mirror::pin(m_seal->backdrop()).addChild(*m_sealNode);
}

void ModalStack::takePlaces()
{
    if (m_top) {
        m_top->setZ(surroundings.topZ);
        m_top->place = {m_host.stage()->isVisible(), true};
    }
    for (const QPointer<ModalLevel> &level : allLevels()) {
        const auto enable = [&] {
            if (level)
                level->setEnabled(!level->isSuspended()
                                  && (!level->isOut() || m_host.stage()->isEnabled()));
        };
        if (level
            && !survives(
                this, [&] { level->move(); }, enable))
            return;
    }
    placeGuardLine();
    // Those that stay covered are only painted, and each frame fits them.
    const auto fitUncovered = [this, topZ = topBlocker() ? topBlocker()->z() : 0] {
        for (const QPointer<ModalLevel> &level : allLevels()) {
            if (level && !(level->isModal() && level->blocker()->isShut() && level->z() < topZ))
                level->fit();
        }
    };
    survives(this, fitUncovered, [&] { shutBlockers(); });
}

// The second tap on a dialog that has closed must not reach the popups that it covered.
void ModalStack::placeGuardLine()
{
    const ModalLevel *top = topBlocker();
    const bool overPopups = surroundings.newestPopup && surroundings.newestPopup < m_lastClosing;
    const bool out = (overPopups || (top && top->isOut())) && m_host.delivery();
    const qreal z =
        std::max(top ? top->z() + 0.25 : 0.25, overPopups ? surroundings.abovePopups : 0);
    m_guard.placeLine(z, out ? m_host.delivery()->root() : nullptr);
}

void ModalStack::shutBlockers()
{
    const ModalLevel *top = topBlocker();
    const bool topWasShut = top && top->blocker()->isShut();
    QList<QPointer<RouteStart>> upperStarts;
    m_host.contentBlocker()->setShut(top);
    for (ModalLevel *level : m_seal ? m_levels + QList{m_seal} : m_levels) {
        const bool beneath = level->isSuspended() || (top && level->z() < top->z());
        if ((beneath || level->standing.leaving) && !level->blocker()->isShut() && level->item())
            m_newlyShut.append(level->item());
        level->blocker()->setShut(beneath || level->standing.leaving);
        level->start()->setVisible(level->isOut() && !beneath);
        if (level->isOut() && !beneath)
            upperStarts.append(level->start());
    }
    std::sort(upperStarts.begin(), upperStarts.end(), [](const RouteStart *a, const RouteStart *b) {
        return a->parentItem()->z() > b->parentItem()->z();
    });
    m_host.setUpperStarts(upperStarts);
    const bool listens = m_listensToWindow && surroundings.hearsWindow;
    m_host.setWindowStart(listens ? m_top->start() : nullptr);
    if (m_top)
        m_top->start()->setVisible(listens);
    m_guard.setModalIsLeaving(topModalLevel() && topModalLevel()->standing.leaving);
    if (topWasShut && !top->blocker()->isShut())
        guard(0, Change::ModalAppears);
}

void ModalStack::interruptInput()
{
    const quint64 top = topBlocker() ? topBlocker()->birth() : 0;
    if (std::exchange(m_announced, top) != top && !survives(this, [&] { Q_EMIT topChanged(); }))
        return;
    // The top modal may be the same: it is leaving, or has come to outrank a Foreground.
    for (const QPointer<QQuickItem> &item : std::exchange(m_newlyShut, {})) {
        if (item && !survives(this, [&] { Q_EMIT shutOut(item); }))
            return;
    }
}

void ModalStack::trapFocus()
{
    const ModalLevel *top = isUnderStranger() ? topModalLevel() : topBlocker();
    m_focusTrap.setKeeper(!top                                    ? nullptr
                          : top->item() && !top->standing.leaving ? top->item()
                                                                  : top->backdrop());
}

void ModalStack::announce()
{
    m_isUpdating = false;
    Q_EMIT changed();
}

// A resized Foreground may run any binding.
void ModalStack::fit()
{
    for (const QPointer<ModalLevel> &level : allLevels()) {
        if (level)
            level->fit();
    }
}

void ModalStack::followWindow()
{
    QQuickWindow *window = m_host.delivery() ? &m_host.delivery()->window() : nullptr;
    m_announced = topBlocker() ? ~quint64() : m_announced; // the new window has yet to hear of it
    m_focusTrap.setWindow(window);
    // A window that is being destroyed is still going through its items.
    if (window)
        update();
    else if (!isAtRest())
        QTimer::singleShot(0, this, &ModalStack::update);
}

} // namespace touchstage
