#pragma once

#include "focushistory.h"
#include "modalstack.h"

#include <optional>

namespace touchstage {

class PopupWatch;
struct OpenPopup;

/// Gives each Stage's top modal the focus and keeps it there. When something closes, the focus goes
/// back to the latest item in the history that is not blocked, and if possible visible.
///
/// Whatever moves the focus runs handlers.
class WindowFocus : public QObject
{
public:
    /// `stacks` is kept up to date with those that may block anything.
    WindowFocus(QQuickWindow &window, const QList<ModalStack *> &stacks, const PopupWatch &popups);

    /// Call before something takes the focus, since an inactive window tells of no changes.
    void remember();
    /// Gives the item the focus now, or when a modal or a Foreground's list above it has closed.
    void giveTo(QQuickItem *item);
    static void takeFrom(QQuickItem *item);
    /// Takes the focus from the item, which is closing, and gives it back if it was there.
    void giveBackFrom(QQuickItem *item);
    bool hasWayBack() const;

    /// Call when the stack's top modal may have changed.
    void follow(ModalStack &stack);
    void forget(const ModalStack &stack);
    /// The delegate has lost its row, so the focus must not go back to it.
    void forgetDelegate(const QQuickItem *item);
    /// A press gives a Foreground's ComboBox no focus, and its list gets keys only through it.
    /// `box` is the one whose list is open, or null. No modal takes the focus from it meanwhile.
    void lendTo(QQuickItem *box);
    /// Whether the item is to get the focus back from a popup that has just opened beneath it. That
    /// holds for a Foreground's open list, and for any popup that stays above later ones.
    bool isKeptAbove(const QQuickItem *item, const QQuickItem *focus) const;
    /// Whether to delay the item's FocusIn, as it will lose the focus. It is in a closed or
    /// leaving window, or it is blocked and a modal is just taking the focus from it.
    bool isRefusing(const QQuickItem *item) const;
    /// A popup that has opened beneath a modal gets the focus when it is uncovered.
    bool isOwedTo(const OpenPopup &open) const;
    /// When a popup closes, Qt may give the focus to the window's root, to a covered Menu, or to
    /// what had it before an earlier popup that is still open.
    void recoverAfter(const QList<OpenPopup> &closed);
    /// Gives the focus to a popup that has opened beneath one of these, and so has never had it.
    void passToLaterPopup(const QList<OpenPopup> &closed);
    /// Qt passes the focus from a popup that closes to the next, but only to one in the overlay. It
    /// knows nothing of a modeless window above that either.
    void passToDetachedPopup();
    /// Gives the focus to an item that asked for it as one of these modal popups began to close.
    void grantRequest(const QList<OpenPopup> &closed);
    /// Removes these closed popups from the history. Call it once the focus has been given back.
    void forgetPopups(const QList<OpenPopup> &closed);

private:
    /// Where focus that is taken back goes: to the top modal, or to where the user last was.
    enum class Target { Keeper, Latest };

    struct Trap
    {
        ModalStack *stack;
        QPointer<QQuickItem> keeper; // the focus scope of its top modal
        // A closing popup has moved the focus, so its place is Qt's choice and not the user's.
        bool isLeftToPopup = false;

        bool rejects(const QQuickItem *focus) const;
    };

    /// An item has asked for the focus beneath a modal that is about to close.
    struct Request
    {
        QPointer<QQuickItem> item;
        QPointer<QObject> popup; // null for a dialog of ours
        quint64 serial = 0;      // when it asked, from nextSerial()
    };

    std::vector<Trap>::iterator trapOf(const ModalStack *stack);
    bool isBlocked(const QQuickItem *item) const;
    bool isPassingThrough(const QQuickItem *focus) const;
    bool isNowhere(const QQuickItem *focus) const;
    bool isOuterScope(const QQuickItem *focus) const;
    bool isStray(const Trap &trap) const;
    bool isInBoxWithOpenList() const;
    bool isInPopupOutOfUse(const QQuickItem *item) const;
    bool isInUse(const QQuickItem *item) const;
    bool isRestoredByQt(const QQuickItem *focus) const;
    bool wasOnlyLent(const QQuickItem *focus) const;
    bool hasYetToHaveFocus(const OpenPopup &open) const;
    std::optional<OpenPopup> popupAwaitingFocus(const ModalStack &stack) const;
    QQuickItem *wayBack() const;
    QQuickItem *wayBackEvenIfHidden() const;
    void noteChoiceInPage();
    void followFocus();
    void keepRequest(const Request &request);
    void grantRequestNow();
    void noteRequest(const Trap &trap, QQuickItem *item);
    void guard(ModalStack &stack);
    void takeBack(ModalStack &stack, Target target);
    void release(const Trap &trap);

    QQuickWindow &m_window;
    const QList<ModalStack *> &m_stacks;
    const PopupWatch &m_popups;
    FocusHistory m_history;
    std::vector<Trap> m_traps;
    Request m_request;
    quint64 m_lastChoiceInPage = 0;  // from nextSerial()
    QPointer<QQuickItem> m_previous; // had the active focus before the present item
    QPointer<QQuickItem> m_box;      // the Foreground's ComboBox whose list is open
};

} // namespace touchstage
