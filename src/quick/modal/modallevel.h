#pragma once

#include "backdrop.h"
#include "items/followtransform.h"

#include <memory>

namespace touchstage {

/// One thing that a Stage stacks above its content. It stays in the Stage unless it must be above
/// something outside, and then moves to the window's root, where it keeps the Stage's coordinates.
class ModalLevel : public ModalRoot
{
    Q_OBJECT

public:
    enum class Kind {
        Window,
        Foreground,
        Seal, ///< An empty modal, which stands for a Popup or for another Stage's modal.
        Top,  ///< Above everything in the window. It holds what takes no input.
    };

    /// What a window does to all that is beneath it.
    enum class Mode {
        Modal,
        Modeless,  ///< It blocks nothing, and is lifted only to be above its popup.
        Suspended, ///< It blocks nothing, is not painted and gets no input, but keeps its place.
    };

    struct Settings
    {
        int priority = 0;
        QColor dimColor = Qt::transparent;
        /// It is on its way out: it still blocks, but takes no input.
        bool leaving = false;
        /// Escape or Back has come to it unused.
        std::function<void()> dismiss;
        Mode mode = Mode::Modal;
        QPointer<QQuickItem> popupItem = {}; ///< Of the popup that a modeless window is in.
    };

    struct Place
    {
        bool out = false;
        bool coversWindow = false;
        QPointer<QQuickItem> extent = {}; ///< If set, it covers no more of the window than this.
    };

    /// Greater is higher. Among equal priorities a Foreground is above a modal.
    using Rank = std::pair<qint64, bool>;

    ModalLevel(Kind kind, StageHost &host, QQuickItem *item);

    /// The innermost that the item is in.
    static ModalLevel *around(const QQuickItem *item);
    static bool isInLeavingOrSuspended(const QQuickItem *item);
    /// Whether any level is being given a new parent right now.
    static bool isAnyMoving();
    // The z of the entries of a StackOrder are whole steps apart.
    static qreal justAbove(qreal z) { return z + 0.25; }
    static qreal justBeneath(qreal z) { return z - 0.5; }

    Kind kind() const { return m_kind; }
    bool isModal() const { return m_backdrop && settings.mode == Mode::Modal; }
    bool isModeless() const { return settings.mode == Mode::Modeless; }
    bool isWindowThatBlocksNothing() const { return m_backdrop && !isModal(); }
    bool isSuspended() const { return settings.mode == Mode::Suspended; }
    /// The window or the Foreground. It may be half destroyed.
    QQuickItem *item() const { return m_item; }
    QQuickItem *container() const { return m_blocker->inner(); }
    Backdrop *backdrop() const { return m_backdrop; }
    InputBlocker *blocker() const { return m_blocker; }
    RouteStart *start() const { return m_start; }
    quint64 serial() const { return m_serial; }
    Rank rank() const { return {-qint64(settings.priority), m_kind == Kind::Foreground}; }
    bool coversWholeWindow() const;
    /// Whether an item that is beneath it, and outside the Stage, is covered.
    bool reaches(const QQuickItem *item) const;
    /// Whether it is over all that shows of such an item.
    bool hides(const QQuickItem *item) const;

    Settings settings;
    Place place;
    bool hasClaimedFocus = false;

    /// Whether takePlace() would do nothing.
    bool isInPlace() const;
    /// Goes where `place` says. It may run handlers.
    void takePlace();
    /// Follows the Stage.
    void fit();

private:
    QRectF areaOf(const QQuickItem *item) const;
    QQuickItem *dueParent() const;
    bool isDueEnabled() const;
    void moveOnce();

    Kind m_kind;
    QQuickItem *m_item;
    Backdrop *m_backdrop = nullptr;
    InputBlocker *m_blocker = nullptr;
    RouteStart *m_start;
    quint64 m_serial;
    std::unique_ptr<FollowTransform> m_transform;
    QPointer<QQuickWindow> m_window; // while it is a child of its root
    bool m_enabled = true;
    bool m_moving = false;
    bool m_moveIsDue = false;
};

} // namespace touchstage
