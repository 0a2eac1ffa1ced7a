#pragma once

#include "dragdispatcher.h"
#include "focusdelay.h"
#include "hoverdispatcher.h"
#include "pointers/pressdispatcher.h"
#include "popupwindowinput.h"
#include "qt/deletionhold.h"
#include "qt/mouseorder.h"
#include "shortcutfilter.h"
#include "wheeldispatcher.h"

namespace touchstage {

/// Takes each input event from one window, and has a dispatcher deliver it with Qt's own delivery
/// in the middle. It tells that dispatcher whenever Qt is about to send the event to an item.
///
/// It takes events in a filter on the window, and follows Qt's progress in one on the application.
class WindowInput : public QObject
{
    Q_OBJECT

public:
    static WindowInput &of(QQuickWindow &window);
    /// Null if no Stage has been in the window.
    static WindowInput *find(const QQuickWindow *window);

    WindowStack &stages() { return m_stages; }
    KeyDispatcher &keys() { return m_keys; }
    PressDispatcher &presses() { return m_presses; }

Q_SIGNALS:
    /// For observers: each pointer or key event that the platform sends, once, before anybody
    /// handles it. A key press comes here even if a Shortcut is going to take it.
    void observed(const QInputEvent &event);
    /// The outermost delivery is over, and whoever took a press holds it.
    void delivered();

protected:
    bool eventFilter(QObject *receiver, QEvent *event) override;

private:
    explicit WindowInput(QQuickWindow &window);

    // The steps of an event
    void deliver(QInputEvent &event);
    void deliverDoubleClick(QEvent &event);
    bool admits(const QInputEvent &event) const;
    void observe(const QInputEvent &event);
    void dispatch(QInputEvent &event);
    void dispatchPointer(QPointerEvent &event);
    static void sendToFocusOf(QQuickWindow *window, const QKeyEvent &event);
    void finish();
    void refreshPresses();

    bool filterDeletion(const QPointer<QObject> &doomed);
    bool isIdle() const { return m_stages.isEmpty() && m_qt.depth() == 0 && m_presses.isIdle(); }
    bool filterOtherWindow(QWindow &window, QEvent &event);
    bool filterWindow(QEvent &event);
    bool filterItem(QQuickItem *item, QEvent &event);
    void prepareForModal(const ModalStack &modals);
    void followTopModal(const ModalStack &modals);
    void cancelTouches(QTouchEvent &event);
    void loseKeys();
    void loseInput();
    void endDrawerDrags();

    WindowClock &m_clock;
    QtDelivery m_qt;
    WindowStack m_stages{m_qt};
    PressDispatcher m_presses{m_stages, m_clock};
    HoverDispatcher m_hover{m_stages, m_clock};
    WheelDispatcher m_wheel{m_stages, m_clock};
    KeyDispatcher m_keys{m_stages, m_clock};
    ShortcutFilter m_shortcuts{m_stages, m_keys, sendToFocusOf};
    PopupWindowInput m_popupWindows{m_stages, m_clock};
    FocusDelay m_focusDelay{m_stages, m_presses};
    DragDispatcher m_drags;
    MouseOrder m_mouseOrder;
    DeletionHold m_deletions;
    std::optional<std::pair<int, quint64>> m_observedKey; // and its time
};

} // namespace touchstage
