#include "modalhost.h"

#include "accessiblegate.h"
#include "bridge.h"
#include "items/itemtree.h"
#include "mirror/mirror.h"
#include "modalnews.h"
#include "windowhook.h"

#include <algorithm>

namespace touchstage {

ModalHost::ModalHost(Bridge &bridge)
    : m_bridge(bridge),
      m_guardLine(new Frame(bridge.deck(), bridge.stage())),
      m_popups(bridge.stage()),
      m_fence(bridge, m_popups),
      m_windowCover(bridge)
{
    concealWhileShut(bridge.contentGate());
    concealBehindStage(*this, bridge);
    m_guardLine->setVisible(false);
    bridge.routing().setGuardLine(&mirror::pin(m_guardLine));
    connect(&m_popups, &PopupWatch::changed, this, &ModalHost::updateSeal);
    connect(&m_windowCover, &WindowCover::areaMayHaveChanged, this, &ModalHost::fit);
    // A modal may stay up for a moment in a hidden Stage, where it blocks nothing.
    connect(bridge.stage(), &QQuickItem::visibleChanged, this, [this] {
        if (topShield())
            Q_EMIT ModalNews::instance().changed();
    });
    m_guardTimer.setSingleShot(true);
    m_guardTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_guardTimer, &QTimer::timeout, this, &ModalHost::updateGuard);
    // A busy event loop may bring the press before the timer.
    connect(&bridge, &Bridge::aboutToRoute, this, [this] {
        if (m_guardTimer.isActive())
            updateGuard();
    });
    restack();
}

ModalHost::~ModalHost() = default;

void ModalHost::dismantle()
{
    Q_EMIT closing();
    m_sealNode.reset();
    m_strata.clear();
}

// The strata

ModalHost::Stratum *ModalHost::find(const QQuickItem *item)
{
    const auto found =
        std::find_if(m_strata.begin(), m_strata.end(),
                     [item](const Stratum &stratum) { return stratum.item == item; });
    return found == m_strata.end() ? nullptr : &*found;
}

QQuickItem *ModalHost::addModal(QQuickItem *window, const Modal &modal)
{
    m_fence.rememberFocus();
    auto *shield = new Shield(m_bridge);
    shield->setModal(window);
    m_newcomer = shield;
    m_strata.push_back({window, shield, shield->gate(), modal});
    changeModal(window, modal);
    fit();
    return shield->gate()->inner();
}

void ModalHost::changeModal(const QQuickItem *window, const Modal &modal)
{
    Stratum *stratum = find(window);
    if (!stratum)
        return;
    stratum->modal = modal;
    if (Shield *shield = stratum->shield())
        shield->setDimColor(modal.dimColor);
    restack();
}

QQuickItem *ModalHost::addForeground(QQuickItem *foreground, int priority)
{
    auto *gate = new Gate(m_bridge.deck(), m_bridge.stage());
    concealWhileShut(gate);
    m_strata.push_back({foreground, gate, gate, {priority, {}, false, {}}});
    restack();
    fit();
    return gate->inner();
}

void ModalHost::remove(const QQuickItem *item)
{
    const Stratum *stratum = find(item);
    if (!stratum)
        return;
    // Qt may be walking over the Deck's children.
    stratum->frame->deleteLater();
    m_vacated.emplace_back(stratum->frame);
    m_strata.erase(m_strata.begin() + (stratum - m_strata.data()));
}

// Lower priorities are higher up. Among equals a Foreground is above a modal, and the newer above.
void ModalHost::restack()
{
    std::stable_sort(m_strata.begin(), m_strata.end(), [](const Stratum &a, const Stratum &b) {
        if (a.modal.priority != b.modal.priority)
            return a.modal.priority > b.modal.priority;
        return a.shield() && !b.shield();
    });
    qreal z = 0;
    for (const Stratum &stratum : m_strata)
        stratum.frame->setZ(++z);
    if (m_seal)
        m_seal->setZ(++z);
    m_guardLine->setZ((topShield() ? topShield()->z() : 0) + 0.5);
    m_bridge.probe()->setZ(++z);
}

Shield *ModalHost::topShield() const
{
    const auto top =
        std::find_if(m_strata.rbegin(), m_strata.rend(), std::mem_fn(&Stratum::shield));
    return m_seal ? m_seal : top == m_strata.rend() ? nullptr : top->shield();
}

QList<QQuickItem *> ModalHost::modals() const
{
    QList<QQuickItem *> windows;
    for (const Stratum &stratum : m_strata) {
        if (stratum.shield())
            windows.append(stratum.item);
    }
    return windows;
}

int ModalHost::depth() const
{
    return int(modals().size());
}

QQuickItem *ModalHost::topModal() const
{
    const QList<QQuickItem *> windows = modals();
    return windows.isEmpty() ? nullptr : windows.last();
}

bool ModalHost::isInForeground(const QQuickItem *item) const
{
    return std::any_of(m_strata.begin(), m_strata.end(), [item](const Stratum &stratum) {
        return !stratum.shield() && encloses(stratum.frame, item);
    });
}

bool ModalHost::isLeaving(const QQuickItem *item) const
{
    return std::any_of(m_strata.begin(), m_strata.end(), [item](const Stratum &stratum) {
        return stratum.modal.leaving && encloses(stratum.item, item);
    });
}

// Blocking

bool ModalHost::blocks(const QQuickItem *item) const
{
    const Shield *shield = topShield();
    const QQuickItem *stage = m_bridge.stage();
    if (!shield || !stage->isVisible() || item->window() != stage->window()
        || !isBeneath(item, shield))
        return false;
    return m_coversWindow || m_bridge.encloses(item) || encloses(item, stage)
           || item->mapRectToItem(stage, item->boundingRect()).intersects(stage->boundingRect())
           || (item->size().isEmpty() && item->parentItem() && blocks(item->parentItem()));
}

// Brings everything in line with the strata. Any step may run handlers that change them, and those
// call this again, so no step relies on what an earlier one has read.
void ModalHost::update()
{
    const QPointer<ModalHost> alive = this;
    for (const QPointer<Frame> &frame : std::exchange(m_vacated, {})) {
        if (frame)
            frame->setVisible(false);
    }
    if (!alive)
        return;
    restack();
    mirror::review(m_guardLine);
    if (alive && topShield() && topShield() != m_announced && m_bridge.hook())
        m_bridge.hook()->modalAboutToOpen(m_bridge);
    if (!alive)
        return;

    m_windowCover.setOn(m_coversWindow && topShield());
    const qreal level = topShield() ? topShield()->z() : 0;
    m_bridge.contentGate()->setShut(topShield());
    QList<QPointer<QQuickItem>> shutOut;
    for (const Stratum &stratum : m_strata) {
        const bool shut = stratum.frame->z() < level || stratum.modal.leaving;
        if (shut && !stratum.gate->isShut())
            shutOut.append(stratum.item);
        stratum.gate->setShut(shut);
    }
    updateGuard();

    if (topShield() != m_announced || m_announcedAny != bool(topShield())) {
        m_announced = topShield();
        m_announcedAny = m_announced;
        if (WindowHook *hook = m_bridge.hook())
            hook->topModalChanged(m_bridge);
    }
    // The top modal may be the same: it is leaving, or has come to outrank a Foreground.
    for (const QPointer<QQuickItem> &item : std::as_const(shutOut)) {
        if (alive && item)
            m_bridge.cancelStockGestures(item);
    }
    if (alive)
        closePopupsUnderNewcomer();
    if (!alive)
        return;
    const Stratum *top = m_seal ? nullptr : find(topModal());
    m_fence.setKeeper(top && !top->modal.leaving ? top->item : topShield());
    if (!alive)
        return;
    Q_EMIT changed();
    Q_EMIT ModalNews::instance().changed();
}

// Controls' popups are above all of ours, so a list that is left open would cover the new modal.
void ModalHost::closePopupsUnderNewcomer()
{
    const QPointer<Shield> shield = std::exchange(m_newcomer, nullptr);
    if (!shield || !m_bridge.hook() || !m_bridge.stage()->window())
        return;
    closeLightPopups(m_bridge.stage(), [&](const QQuickItem *item) {
        return blocks(item) && isBeneath(item, shield);
    });
}

void ModalHost::takeUnusedKey(const QKeyEvent &event)
{
    const Stratum *top = m_seal ? nullptr : find(topModal());
    if (!top || top->modal.leaving || event.type() != QEvent::KeyPress)
        return;
    const bool dismisses = isDismissKey(event.key()) && !event.isAutoRepeat();
    const bool backward =
        event.key() == Qt::Key_Backtab || event.modifiers().testFlag(Qt::ShiftModifier);
    if (event.key() == Qt::Key_Tab || event.key() == Qt::Key_Backtab)
        top->shield()->enterByTab(backward ? Qt::BacktabFocusReason : Qt::TabFocusReason);
    else if (const std::function<void()> dismiss = dismisses ? top->modal.dismiss : nullptr)
        dismiss();
}

void ModalHost::guard(int milliseconds)
{
    if (WindowHook *hook = m_bridge.hook())
        hook->guardDoubleTap(m_bridge);
    if (milliseconds > std::max(0, m_guardTimer.remainingTime()))
        m_guardTimer.start(milliseconds);
    updateGuard();
}

void ModalHost::endGuard()
{
    m_guardTimer.stop();
    updateGuard();
}

void ModalHost::updateGuard()
{
    const Stratum *top = find(topModal());
    m_bridge.routing().setGuarded(m_guardTimer.remainingTime() > 0 || (top && top->modal.leaving));
}

// Covering the window

void ModalHost::setCoversWindow(bool covers)
{
    m_coversWindow = covers;
    update();
}

void ModalHost::fit()
{
    const QSizeF size = m_bridge.stage()->size();
    const QRectF covered = m_windowCover.area();
    m_windowCover.followStage();
    m_bridge.deck()->setSize(size);
    m_bridge.probe()->setPosition(covered.topLeft());
    m_bridge.probe()->setSize(covered.size());
    if (m_seal)
        m_seal->fit(covered, size);
    // A resized Foreground may run any binding.
    for (std::size_t i = 0; i < m_strata.size(); ++i) {
        if (Shield *shield = m_strata[i].shield())
            shield->fit(covered, size);
        else
            m_strata[i].gate->fit(size);
    }
}

// Sealing

void ModalHost::setSealsPopups(bool seals)
{
    m_sealsPopups = seals;
    updateSeal();
}

void ModalHost::windowChanged()
{
    const QPointer<ModalHost> alive = this;
    WindowHook *hook = m_bridge.hook();
    QQuickWindow *window = hook ? &hook->window() : nullptr;
    if (hook)
        connect(hook, &WindowHook::popupWindowChanged, &m_popups, &PopupWatch::look,
                Qt::UniqueConnection);
    m_announced = nullptr; // the new window has yet to hear of it
    m_fence.setWindow(window);
    m_popups.setWindow(window);
    if (alive)
        updateSeal();
    if (!alive || (!topShield() && !m_windowCover.isOn()))
        return;
    // A window that is being destroyed is still going through its items.
    if (!window)
        return QTimer::singleShot(0, this, &ModalHost::update);
    update();
    if (alive)
        fit();
}

void ModalHost::updateSeal()
{
    const bool due = m_sealsPopups && m_popups.modalPopup();
    if (due == isSealed() || m_bridge.isChangingWindows())
        return;
    // A Popup in a dialog opens anew as the Deck carries it into a window.
    if (m_windowCover.isMoving())
        return QTimer::singleShot(0, this, &ModalHost::updateSeal);
    const QPointer<ModalHost> alive = this;
    if (due) {
        m_fence.rememberFocus();
        m_seal = new Shield(m_bridge);
        restack();
        m_seal->fit(m_windowCover.area(), m_bridge.stage()->size());
        m_sealNode = std::make_unique<Window>();
        m_sealNode->setModal(true);
        mirror::pin(m_seal).addChild(*m_sealNode); // only this step runs handlers
    } else {
        m_seal->deleteLater();
        m_vacated.emplace_back(std::exchange(m_seal, nullptr));
        m_sealNode.reset();
    }
    if (alive)
        update();
}

} // namespace touchstage
