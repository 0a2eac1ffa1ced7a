#include "modalstack.h"

#include "items/itemtree.h"
#include "items/survives.h"
#include "mirror/mirror.h"

#include <algorithm>

namespace touchstage {

ModalStack::ModalStack(StageHost &host)
    : QObject(&host),
      m_host(host),
      m_guard(host),
      m_popups(host.stage()),
      m_focusTrap(host, *this, m_popups),
      m_windowCover(host)
{
    concealWhileShut(host.contentBlocker());
    connect(&host, &StageHost::windowChanged, this, &ModalStack::followWindow);
    connect(&host, &StageHost::resized, this, &ModalStack::fit);
    connect(&m_popups, &PopupWatch::changed, this, &ModalStack::updateSeal);
    connect(&m_windowCover, &WindowCover::areaMayHaveChanged, this, &ModalStack::fit);
    // A modal may stay up for a moment in a hidden Stage, where it blocks nothing.
    connect(host.stage(), &QQuickItem::visibleChanged, this, [this] {
        if (topBackdrop())
            Q_EMIT blockingChanged();
    });
    restack();
}

ModalStack *ModalStack::of(const QQuickItem *item)
{
    const StageHost *host = StageHost::of(item);
    return host ? host->findChild<ModalStack *>(QString(), Qt::FindDirectChildrenOnly) : nullptr;
}

ModalStack::~ModalStack() = default;

void ModalStack::dismantle()
{
    Q_EMIT closing();
    m_sealNode.reset();
    m_entries.clear();
}

// The entries

ModalStack::Entry *ModalStack::find(const QQuickItem *item)
{
    const auto found = std::find_if(m_entries.begin(), m_entries.end(),
                                    [item](const Entry &entry) { return entry.item == item; });
    return found == m_entries.end() ? nullptr : &*found;
}

QQuickItem *ModalStack::addModal(QQuickItem *window, const Modal &modal)
{
    m_focusTrap.rememberFocus();
    auto *backdrop = new Backdrop(m_host);
    backdrop->setModal(window);
    m_newcomer = backdrop;
    m_entries.push_back({window, backdrop, backdrop->blocker(), modal});
    changeModal(window, modal);
    fit();
    return backdrop->blocker()->inner();
}

void ModalStack::changeModal(const QQuickItem *window, const Modal &modal)
{
    Entry *entry = find(window);
    if (!entry)
        return;
    entry->modal = modal;
    if (Backdrop *backdrop = entry->backdrop())
        backdrop->setDimColor(modal.dimColor);
    restack();
}

QQuickItem *ModalStack::addForeground(QQuickItem *foreground, int priority)
{
    auto *blocker = new InputBlocker(m_host.modalRoot(), m_host.stage());
    concealWhileShut(blocker);
    m_entries.push_back({foreground, blocker, blocker, {priority, {}, false, {}}});
    restack();
    fit();
    return blocker->inner();
}

void ModalStack::remove(const QQuickItem *item)
{
    const Entry *entry = find(item);
    if (!entry)
        return;
    // Qt may be walking over the ModalRoot's children.
    entry->frame->deleteLater();
    m_vacated.emplace_back(entry->frame);
    m_entries.erase(m_entries.begin() + (entry - m_entries.data()));
}

// Lower priorities are higher up. Among equals a Foreground is above a modal, and the newer above.
void ModalStack::restack()
{
    std::stable_sort(m_entries.begin(), m_entries.end(), [](const Entry &a, const Entry &b) {
        if (a.modal.priority != b.modal.priority)
            return a.modal.priority > b.modal.priority;
        return a.backdrop() && !b.backdrop();
    });
    qreal z = 0;
    for (const Entry &entry : m_entries)
        entry.frame->setZ(++z);
    if (m_seal)
        m_seal->setZ(++z);
    guardLine()->setZ((topBackdrop() ? topBackdrop()->z() : 0) + 0.5);
    m_host.routeStart()->setZ(++z);
}

Backdrop *ModalStack::topBackdrop() const
{
    const auto top =
        std::find_if(m_entries.rbegin(), m_entries.rend(), std::mem_fn(&Entry::backdrop));
    return m_seal ? m_seal : top == m_entries.rend() ? nullptr : top->backdrop();
}

QList<QQuickItem *> ModalStack::modals() const
{
    QList<QQuickItem *> windows;
    for (const Entry &entry : m_entries) {
        if (entry.backdrop())
            windows.append(entry.item);
    }
    return windows;
}

int ModalStack::depth() const
{
    return int(modals().size());
}

QQuickItem *ModalStack::topModal() const
{
    const QList<QQuickItem *> windows = modals();
    return windows.isEmpty() ? nullptr : windows.last();
}

bool ModalStack::isInForeground(const QQuickItem *item) const
{
    return std::any_of(m_entries.begin(), m_entries.end(), [item](const Entry &entry) {
        return !entry.backdrop() && encloses(entry.frame, item);
    });
}

bool ModalStack::isLeaving(const QQuickItem *item) const
{
    return std::any_of(m_entries.begin(), m_entries.end(), [item](const Entry &entry) {
        return entry.modal.leaving && encloses(entry.item, item);
    });
}

// Blocking

bool ModalStack::blocks(const QQuickItem *item) const
{
    const Backdrop *backdrop = topBackdrop();
    const QQuickItem *stage = m_host.stage();
    if (!backdrop || !stage->isVisible() || item->window() != stage->window()
        || !isBeneath(item, backdrop))
        return false;
    return m_coversWindow || m_host.encloses(item) || encloses(item, stage)
           || item->mapRectToItem(stage, item->boundingRect()).intersects(stage->boundingRect())
           || (item->size().isEmpty() && item->parentItem() && blocks(item->parentItem()));
}

QQuickItem *ModalStack::coverItemFor(const Node *cover) const
{
    QQuickItem *item = m_host.itemFor(cover);
    const QQuickItem *modal = topModal();
    const bool unseen = !m_host.stage()->isEnabled() || (modal && !modal->isVisible());
    return unseen && isBlocking() && (!item || isBeneath(item, guardLine())) ? guardLine() : item;
}

// Brings everything in line with the entries. Any step may run handlers that change them, and those
// call this again, so no step relies on what an earlier one has read.
void ModalStack::update()
{
    QList<QPointer<QQuickItem>> newlyShut;
    if (!survives(
            this, [&] { hideVacated(); }, [&] { restack(), mirror::review(guardLine()); },
            [&] {
                if (topBackdrop() && topBackdrop() != m_announced)
                    Q_EMIT aboutToBlock();
            },
            [&] { m_windowCover.setOn(m_coversWindow && topBackdrop(), depth() > 0); },
            [&] { shutBlockers(newlyShut); }, [&] { announceNewTop(); }))
        return;
    // The top modal may be the same: it is leaving, or has come to outrank a Foreground.
    for (const QPointer<QQuickItem> &item : std::as_const(newlyShut)) {
        if (item && !survives(this, [&] { Q_EMIT shutOut(item); }))
            return;
    }
    const auto trapFocus = [this] {
        const Entry *top = m_seal ? nullptr : find(topModal());
        m_focusTrap.setKeeper(top && !top->modal.leaving ? top->item : topBackdrop());
    };
    survives(
        this, [&] { closePopupsUnderNewcomer(); }, trapFocus, [&] { announceChange(); });
}

void ModalStack::hideVacated()
{
    for (const QPointer<Frame> &frame : std::exchange(m_vacated, {})) {
        if (frame)
            frame->setVisible(false);
    }
}

void ModalStack::shutBlockers(QList<QPointer<QQuickItem>> &newlyShut)
{
    const qreal level = topBackdrop() ? topBackdrop()->z() : 0;
    m_host.contentBlocker()->setShut(topBackdrop());
    for (const Entry &entry : m_entries) {
        const bool shut = entry.frame->z() < level || entry.modal.leaving;
        if (shut && !entry.blocker->isShut())
            newlyShut.append(entry.item);
        entry.blocker->setShut(shut);
    }
    const Entry *top = find(topModal());
    m_guard.setModalIsLeaving(top && top->modal.leaving);
}

void ModalStack::announceNewTop()
{
    if (topBackdrop() == m_announced && m_announcedAny == bool(topBackdrop()))
        return;
    m_announced = topBackdrop();
    m_announcedAny = m_announced;
    Q_EMIT topChanged();
}

void ModalStack::announceChange()
{
    if (isBlocking())
        m_concealment.update(m_host, [this](const QQuickItem *item) { return blocks(item); });
    else
        m_concealment.reveal();
    survives(
        this, [&] { Q_EMIT changed(); }, [&] { Q_EMIT blockingChanged(); });
}

// Controls' popups are above all of ours, so a list that is left open would cover the new modal.
void ModalStack::closePopupsUnderNewcomer()
{
    const QPointer<Backdrop> backdrop = std::exchange(m_newcomer, nullptr);
    if (!backdrop || !m_host.delivery() || !m_host.stage()->window())
        return;
    closeLightPopups(m_host.stage(), [&](const QQuickItem *item) {
        return blocks(item) && isBeneath(item, backdrop);
    });
}

void ModalStack::takeUnusedKey(const QKeyEvent &event)
{
    const Entry *top = m_seal ? nullptr : find(topModal());
    if (!top || top->modal.leaving || event.type() != QEvent::KeyPress)
        return;
    const bool dismisses = isDismissKey(event.key()) && !event.isAutoRepeat();
    const bool backward =
        event.key() == Qt::Key_Backtab || event.modifiers().testFlag(Qt::ShiftModifier);
    if (event.key() == Qt::Key_Tab || event.key() == Qt::Key_Backtab)
        top->backdrop()->enterByTab(backward ? Qt::BacktabFocusReason : Qt::TabFocusReason);
    else if (const std::function<void()> dismiss = dismisses ? top->modal.dismiss : nullptr)
        dismiss();
}

void ModalStack::guard(int milliseconds)
{
    Q_EMIT guardRequested();
    m_guard.start(milliseconds);
}

// Covering the window

void ModalStack::setCoversWindow(bool covers)
{
    m_coversWindow = covers;
    update();
}

void ModalStack::fit()
{
    const QSizeF size = m_host.stage()->size();
    const QRectF covered = m_windowCover.area();
    m_windowCover.followStage();
    m_host.modalRoot()->setSize(size);
    m_host.routeStart()->setPosition(covered.topLeft());
    m_host.routeStart()->setSize(covered.size());
    if (m_seal)
        m_seal->fit(covered, size);
    // A resized Foreground may run any binding.
    for (std::size_t i = 0; i < m_entries.size(); ++i) {
        if (Backdrop *backdrop = m_entries[i].backdrop())
            backdrop->fit(covered, size);
        else
            m_entries[i].blocker->fit(size);
    }
}

// Sealing

void ModalStack::setSealsPopups(bool seals)
{
    m_sealsPopups = seals;
    updateSeal();
}

void ModalStack::followWindow()
{
    QQuickWindow *window = m_host.delivery() ? &m_host.delivery()->window() : nullptr;
    m_announced = nullptr; // the new window has yet to hear of it
    m_focusTrap.setWindow(window);
    if (!survives(
            this, [&] { m_popups.setWindow(window); }, [&] { updateSeal(); })
        || (!topBackdrop() && !m_windowCover.isOn()))
        return;
    // A window that is being destroyed is still going through its items.
    if (!window)
        return QTimer::singleShot(0, this, &ModalStack::update);
    survives(
        this, [&] { update(); }, [&] { fit(); });
}

void ModalStack::updateSeal()
{
    const bool due = m_sealsPopups && m_popups.modalPopup();
    if (due == isSealed() || m_host.isChangingWindows())
        return;
    // A Popup in a dialog opens anew as the ModalRoot carries it into a window.
    if (m_windowCover.isMoving())
        return QTimer::singleShot(0, this, &ModalStack::updateSeal);
    const auto change = [&] {
        if (due) {
            m_focusTrap.rememberFocus();
            m_seal = new Backdrop(m_host);
            restack();
            m_seal->fit(m_windowCover.area(), m_host.stage()->size());
            m_sealNode = std::make_unique<Window>();
            m_sealNode->setModal(true);
            mirror::pin(m_seal).addChild(*m_sealNode); // only this step runs handlers
        } else {
            m_seal->deleteLater();
            m_vacated.emplace_back(std::exchange(m_seal, nullptr));
            m_sealNode.reset();
        }
    };
    survives(this, change, [&] { update(); });
}

} // namespace touchstage
