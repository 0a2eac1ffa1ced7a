#pragma once

#include "clickfocuspause.h"
#include "deletionhold.h"
#include "hoverrelay.h"
#include "keyrelay.h"
#include "mouseorder.h"
#include "pressrelay.h"
#include "wheelrelay.h"

#include <QtQuick/QQuickWindow>

namespace touchstage {

/// The bracket around Qt's delivery of one window's input.
///
/// It filters the application's events, because a visible Controls Popup bypasses a filter on the
/// window. It takes each input event from the window, has a relay deliver it with Qt's own delivery
/// in the middle, and tells that relay whenever Qt is about to send the event to an item.
class WindowHook : public QObject
{
    Q_OBJECT

public:
    using Bridges = QVarLengthArray<QPointer<Bridge>, 4>;

    enum class Pass {
        Plain,
        Offering, ///< Qt must find each Stage's Probe and Floor among its targets.
    };

    static WindowHook &of(QQuickWindow &window);
    /// Null if no Stage has been in the window.
    static WindowHook *find(const QQuickWindow *window);

    void add(Bridge &bridge);
    void remove(Bridge &bridge);
    Bridges bridges() const { return m_bridges; }
    Bridges bridgesFromTop() const;

    QQuickWindow &window() const { return m_window; }
    QQuickItem *root() const { return m_window.contentItem(); }
    PressRelay &presses() { return m_presses; }
    /// How many deliveries are going on, one inside the other.
    int depth() const { return m_depth; }
    /// Whether any window has had another event since Qt began to deliver this one.
    bool hasHadNestedEvent() const { return m_hadNestedEvent; }
    bool isOffering() const { return m_pass == Pass::Offering; }
    qsizetype pointCount() const;

    /// Lets Qt deliver the event.
    void passOn(QEvent &event, Pass pass);
    /// From a Surface's childMouseEventFilter().
    bool filterChild(QQuickItem *receiver, QEvent *event);

    bool hasModal() const;
    /// Whether any Stage's modal is over the object.
    bool isBlocked(QObject *object) const;
    /// The highest modal or opaque Actor there, of any Stage.
    QQuickItem *coverAt(QPointF scenePosition) const;
    void modalAboutToOpen(Bridge &bridge);
    void topModalChanged(Bridge &bridge);
    void cancelStockGestures(Bridge &bridge, QQuickItem *subtree)
    {
        m_presses.warden().cancelStockGestures(bridge, subtree);
    }
    void guardDoubleTap(Bridge &bridge) { m_presses.taps().guardDoubleTap(bridge); }

Q_SIGNALS:
    /// A Controls Popup that has a window of its own has been shown or hidden.
    void popupWindowChanged();

protected:
    bool eventFilter(QObject *receiver, QEvent *event) override;

private:
    explicit WindowHook(QQuickWindow &window);

    bool filterDeletion(QObject *doomed);
    bool filterWindow(QEvent &event);
    bool filterItem(QQuickItem *item, QEvent &event);
    bool filterPointerToItem(QQuickItem *item, QPointerEvent &event);
    void deliver(QEvent &event);
    void deliverPointer(QPointerEvent &event);
    void cancelTouches(QTouchEvent &event);
    void loseInput();
    bool isInForeground(const QQuickItem *item) const;

    QQuickWindow &m_window;
    Bridges m_bridges;
    PressRelay m_presses;
    HoverRelay m_hover;
    WheelRelay m_wheel;
    KeyRelay m_keys;
    MouseOrder m_mouseOrder;
    ClickFocusPause m_clickFocus;
    DeletionHold m_deletions;

    const QEvent *m_passing = nullptr;
    Pass m_pass = Pass::Plain;
    int m_depth = 0;
    bool m_hadNestedEvent = false;
};

} // namespace touchstage
