#pragma once

#include "concealment.h"
#include "detachedpopups.h"
#include "keyboardcontainer.h"
#include "keyboardwatch.h"
#include "qt/controls/popupwatch.h"
#include "windowfocus.h"

namespace touchstage {

/// The Stages of one window, and all that is stacked over them: their modals and Foregrounds,
/// Controls' popups and the on-screen keyboard. What is painted on top gets the input.
class WindowStack : public QObject
{
    Q_OBJECT

public:
    explicit WindowStack(QtDelivery &qt);
    ~WindowStack() override;

    /// Null if no Stage has been in the window.
    static WindowStack *find(const QQuickWindow *window);

    QtDelivery &delivery() const { return m_qt; }
    PopupWatch &popupWatch() { return m_watch; }
    const PopupWatch &popupWatch() const { return m_watch; }
    KeyboardWatch &keyboard() { return m_keyboard; }
    const KeyboardWatch &keyboard() const { return m_keyboard; }
    WindowFocus &focus() { return m_focus; }
    const WindowFocus &focus() const { return m_focus; }

    /// It stays until its Stage leaves the window.
    void add(ModalStack &stack);
    bool isEmpty() const { return m_stacks.isEmpty(); }
    const QList<ModalStack *> &stacks() const { return m_stacks; }
    /// Those that have, or have just had, a modal, a Foreground or a seal.
    const QList<ModalStack *> &occupiedStacks() const { return m_occupied; }
    /// A copy, since a handler may add or destroy a Stage.
    StageHost::Hosts hosts() const;

    /// Call before each input event, for the work that has been put off until then.
    void prepareToRoute();

    bool hasModal() const;
    bool hasForeground() const;
    /// Whether any Stage's modal is over the object.
    bool isBlocked(const QObject *object) const;
    /// The one whose modal is over all that shows of the item, or null.
    const ModalStack *stackThatHides(const QQuickItem *item) const;
    /// Whether another Stage's modal is over the item, and over this Stage's own modals.
    bool isUnderOtherModal(const StageHost &host, const QQuickItem *item) const;
    bool isInForeground(const QQuickItem *item) const;
    /// Whether a dialog's guardTime keeps keys from the item.
    bool isGuarded(const QQuickItem *focus) const;
    const DetachedPopups &detachedPopups() const { return m_detachedPopups; }
    bool isCovered(const OpenPopup &open) const { return m_detachedPopups.isShut(open.item); }
    /// Holds the keyboard's panel while that is above a modal.
    QQuickItem *keyboardContainer() const { return m_keyboardContainer; }

Q_SIGNALS:
    /// What is blocked may have changed.
    void changed();
    /// A modal is about to shut Qt out of the Stage's content.
    void aboutToBlock(touchstage::ModalStack &stack);
    void topChanged(touchstage::ModalStack &stack);
    /// The stock items in the subtree must let go.
    void shutOut(touchstage::StageHost &host, QQuickItem *subtree);
    /// The second tap of a double tap is to be dropped.
    void guardRequested(touchstage::StageHost &host, touchstage::ModalStack::Change change);
    /// A popup has closed that lay over the Stage's modal.
    void uncovered(touchstage::StageHost &host, quint64 popupSerial);
    void stageLeft();

private:
    template<typename Predicate>
    ModalStack *findOccupied(Predicate predicate) const;
    template<typename Step>
    void forEachBusy(Step step);

    void remove(ModalStack &stack);
    void followPopups(const QList<OpenPopup> &closed);
    void followFrame();
    void fit();

    void arrange();
    void update();
    // The steps of an update
    void prepare(ModalStack &stack);
    void placePopups();
    void interruptInput(ModalStack &stack);
    void interruptPopups();
    void lendFocusToList();
    void placeKeyboard();

    QtDelivery &m_qt;
    const QQuickWindow *m_window;
    QList<ModalStack *> m_stacks;
    QList<ModalStack *> m_busy; // those that are not at rest
    QList<ModalStack *> m_occupied;
    PopupWatch m_watch;
    StackOrder m_order;
    DetachedPopups m_detachedPopups{m_watch};
    QList<QPointer<QQuickItem>> m_newlyCovered; // the items of popups, during an update
    KeyboardWatch m_keyboard;
    QPointer<KeyboardContainer> m_keyboardContainer;
    WindowFocus m_focus;
    Concealment m_concealment{[this](const QQuickItem *item) { return isBlocked(item); }};
    quint64 m_newestSealing = 0;  // the serial of a modal popup
    bool m_isUpdateDue = false;   // before the next input
    bool m_recoversFocus = false; // Qt would restore the wrong focus after the open popups
};

} // namespace touchstage
