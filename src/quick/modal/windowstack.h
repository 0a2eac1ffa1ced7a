#pragma once

#include "accessibility.h"
#include "focushistory.h"
#include "keyboardseat.h"
#include "listfocus.h"
#include "popupseat.h"
#include "qt/controls/popupwatch.h"
#include "stackplan.h"

#include <map>

namespace touchstage {

/// Keeps all that is stacked in a window in one order: the modals and Foregrounds of its Stages,
/// Controls' popups and the on-screen keyboard. What is painted on top gets the input.
class WindowStack : public QObject, public ModalStack::Arranger
{
    Q_OBJECT

public:
    explicit WindowStack(QQuickWindow &window);
    ~WindowStack() override;

    void add(ModalStack &stack);
    /// Runs no handler.
    void remove(ModalStack &stack);
    const QList<ModalStack *> &stacks() const { return m_stacks; }
    /// Those that have, or have just had, anything stacked over their content.
    const QList<ModalStack *> &busyStacks() const { return m_busy; }
    PopupWatch &popupWatch() { return m_watch; }
    const PopupWatch &popupWatch() const { return m_watch; }
    /// Those that are still there, the oldest first.
    std::vector<PopupPlace> popups() const;
    QList<OpenPopup> popupsInOverlay() const;

    bool isBlocked(const QQuickItem *item) const override;
    bool hasForeground() const;
    bool isKeyboardAt(QPointF scenePosition) const;
    /// Whether a live Foreground or the keyboard shows anything at the point.
    bool isForegroundAt(QPointF scenePosition) const;
    /// Whether a press there is meant for a Foreground or a popup, and so is no tap outside a
    /// dialog.
    bool claimsPressAt(QPointF scenePosition) const;
    /// The birth of the newest popup there that takes presses, or 0.
    quint64 popupAt(QPointF scenePosition) const;
    /// Those that a tap there would close, from top to bottom.
    QObjectList popupsClosedByTapAt(QPointF scenePosition) const;
    /// Call when no finger is down. Qt leaves a Drawer half out if it has missed its release.
    void endDrawerDrags();
    /// Has what is out of its place follow that place.
    void fit();

Q_SIGNALS:
    /// What is blocked may have changed.
    void changed();
    /// A popup has closed that lay over the Stage's modal.
    void uncovered(touchstage::StageHost &host, quint64 popupBirth);

private:
    void plan() override;
    void update() override;
    QQuickItem *focusToReturnTo(QQuickItem *item) const override;
    QQuickItem *focusBehindList() const override { return m_listFocus.lender(); }

    void runStep(ModalStack::Step step);
    void followPopups();
    void guardModalsUnderClosedPopups();
    void followFrame();
    void seatPopups();
    bool isOwedFocus(const PopupPlace &place) const;
    void seat(const PopupPlace &place, std::size_t newer);
    void dismissCoveredPopups();
    void interruptLowerPopups();
    void lendFocusToList();
    void seatKeyboard();
    void conceal();
    void returnLostFocus();
    void passFocusToSeat();

    QQuickWindow &m_window;
    QList<ModalStack *> m_stacks;
    QList<ModalStack *> m_busy;
    PopupWatch m_watch;
    std::vector<PopupPlace> m_popups;
    std::map<const QQuickItem *, QPointer<PopupSeat>> m_seats; // by the popup's item
    QPointer<KeyboardSeat> m_keyboard;
    QPointer<QQuickItem> m_keyboardPanel; // while it is shown
    ListFocus m_listFocus;
    FocusHistory m_focusHistory;
    Concealment m_concealment{[this](const QQuickItem *item) { return isBlocked(item); }};
    quint64 m_newestSealing = 0;       // the birth of a modal popup
    bool m_hasMixedWithPopups = false; // a level or a seal, since there was last no popup
};

} // namespace touchstage
