#pragma once

#include "accessibility.h"
#include "backdrop.h"
#include "focustrap.h"
#include "inputguard.h"
#include "qt/popups.h"
#include "windowcover.h"

#include <touchstage/window.h>

#include <functional>

namespace touchstage {

/// Stacks a Stage's modals and Foregrounds above its content, and shuts out all that is beneath the
/// top modal.
class ModalStack : public QObject, private FocusTrap::Modals
{
    Q_OBJECT

public:
    /// Real programs open a handful.
    static constexpr int maximumModals = 256;

    struct Modal
    {
        int priority = 0;
        QColor dimColor = Qt::transparent;
        /// It is on its way out: it still blocks, but takes no input.
        bool leaving = false;
        /// Escape or Back has come to it unused.
        std::function<void()> dismiss;
    };

    explicit ModalStack(StageHost &host);
    ~ModalStack() override;

    /// Of the nearest Stage that the item is, or is inside.
    static ModalStack *of(const QQuickItem *item);
    StageHost &host() const { return m_host; }

    /// Makes room for a window, and returns its parent-to-be. Call update() once it is in there.
    QQuickItem *addModal(QQuickItem *window, const Modal &modal);
    void changeModal(const QQuickItem *window, const Modal &modal);
    /// Returns the Foreground's parent-to-be.
    QQuickItem *addForeground(QQuickItem *foreground, int priority);
    /// Takes out the room of a modal or a Foreground. Call update() once it has left.
    void remove(const QQuickItem *item);
    void update();

    /// Drops presses outside the Foregrounds for this long, and the second tap of a double tap.
    void guard(int milliseconds);
    void endGuard() { m_guard.stop(); }
    /// Just above the top modal, and beneath the Foregrounds that are live.
    QQuickItem *guardLine() const { return m_guard.line(); }

    int depth() const;
    QQuickItem *topModal() const;
    /// From bottom to top.
    QList<QQuickItem *> modals() const;
    bool isSealed() const override { return m_seal; }
    QObject *sealedPopup() const { return m_seal ? m_popups.modalPopup() : nullptr; }
    bool isBlocking() const { return topBackdrop(); }
    bool blocks(const QQuickItem *item) const override;
    /// The item of a cover that the router has found. A modal blocks even where the router does not
    /// see it: in a disabled Stage, and between being lifted and being shown.
    QQuickItem *coverItemFor(const Node *cover) const;
    bool isInForeground(const QQuickItem *item) const override;
    /// Whether it is in a modal that is on its way out.
    bool isLeaving(const QQuickItem *item) const;
    void takeUnusedKey(const QKeyEvent &event);
    static bool isDismissKey(int key) { return key == Qt::Key_Escape || key == Qt::Key_Back; }

    bool coversWindow() const { return m_coversWindow; }
    void setCoversWindow(bool covers);
    bool sealsPopups() const { return m_sealsPopups; }
    void setSealsPopups(bool seals);

    void dismantle();
    void lookForPopups() { m_popups.look(); }
    /// Whether any Stage in the window blocks the item.
    std::function<bool(QQuickItem *)> windowBlocks;

Q_SIGNALS:
    void changed();
    /// A modal is about to shut Qt out of the content.
    void aboutToBlock();
    void topChanged();
    /// The stock items in the subtree must let go.
    void shutOut(QQuickItem *subtree);
    /// The second tap of a double tap is to be dropped.
    void guardRequested();
    /// What it blocks may have changed.
    void blockingChanged();
    /// The Stage is being destroyed: its windows must go home.
    void closing();

private:
    struct Entry
    {
        QQuickItem *item;
        Frame *frame; // a Backdrop, or for a Foreground its InputBlocker
        InputBlocker *blocker;
        Modal modal;

        Backdrop *backdrop() const { return qobject_cast<Backdrop *>(frame); }
    };

    Entry *find(const QQuickItem *item);
    Backdrop *topBackdrop() const;
    void restack();
    void closePopupsUnderNewcomer();
    void updateSeal();
    void followWindow();
    void fit();
    void hideVacated();
    void announceNewTop();
    void shutBlockers(QList<QPointer<QQuickItem>> &newlyShut);
    void announceChange();
    bool isBlockedInWindow(QQuickItem *item) const override
    {
        return windowBlocks && windowBlocks(item);
    }

    StageHost &m_host;
    std::vector<Entry> m_entries; // from bottom to top
    std::vector<QPointer<Frame>> m_vacated;
    InputGuard m_guard;
    Concealment m_concealment;
    PopupWatch m_popups;
    FocusTrap m_focusTrap;
    WindowCover m_windowCover;
    Backdrop *m_seal = nullptr;
    std::unique_ptr<Window> m_sealNode;
    QPointer<Backdrop> m_newcomer;
    QPointer<Backdrop> m_announced;
    bool m_announcedAny = false;
    bool m_coversWindow = false;
    bool m_sealsPopups = true;
};

} // namespace touchstage
