#pragma once

#include "focustrap.h"
#include "inputguard.h"
#include "modallevel.h"

#include <touchstage/window.h>

namespace touchstage {

/// A Stage's modals and Foregrounds. It shuts out all of the Stage that is beneath the top modal.
class ModalStack : public QObject, private FocusTrap::Modals
{
    Q_OBJECT

public:
    /// Real programs open a handful.
    static constexpr int maximumModals = 256;
    using Modal = ModalLevel::Standing;
    enum class Change { ModalAppears, Other };
    using Step = void (ModalStack::*)();

    /// Orders the levels among all else that is stacked in a window.
    class Arranger
    {
    public:
        /// Gives each level its z and its place, and each stack its Surroundings. Runs no handler.
        virtual void plan() = 0;
        /// Plans, and takes every stack through its steps.
        virtual void update() = 0;
        virtual bool isBlocked(const QQuickItem *item) const = 0;
        virtual QQuickItem *focusToReturnTo(QQuickItem *item) const = 0;
        /// Where the focus was, while the list of a Foreground's ComboBox has it.
        virtual QQuickItem *focusBehindList() const = 0;

    protected:
        ~Arranger() = default;
    };

    /// What is over the Stage, but not its own.
    struct Surroundings
    {
        QPointer<QObject> popup;       ///< The modal Popup that is to seal it,
        QPointer<QQuickItem> stranger; ///< or else another Stage's modal.
        qreal sealZ = 0;
        ModalLevel::Place sealPlace;
        bool hearsWindow = false; ///< Whether step 1 hears all input.
        qreal abovePopups = 0;    ///< The z that is,
        quint64 newestPopup = 0;  ///< and the birth of the newest of them.
        qreal topZ = 0;
    };

    explicit ModalStack(StageHost &host);

    /// Of the nearest Stage that the item is, or is inside.
    static ModalStack *of(const QQuickItem *item);
    StageHost &host() const { return m_host; }

    /// Makes room for a window, and returns its parent-to-be. Call update() once it is in there.
    QQuickItem *addWindow(QQuickItem *window, const Modal &modal);
    void changeModal(const QQuickItem *window, const Modal &modal);
    /// Returns the Foreground's parent-to-be.
    QQuickItem *addForeground(QQuickItem *foreground, int priority);
    /// Takes out the room of a modal or a Foreground. Call update() once it has left.
    void remove(const QQuickItem *item);
    void update();
    /// An item with the Stage's coordinates that is painted above everything in the window.
    QQuickItem *topItem();
    /// Has step 1 hear the rest of the window too, if it is to.
    void listenToWindow();

    /// Drops input outside the Foregrounds for this long, and the second tap of a double tap.
    void guard(int milliseconds, Change change = Change::Other);
    void endGuard() { m_guard.stop(); }
    bool isGuarding() const { return m_guard.isTimeRunning(); }
    /// Just above the top modal, and beneath the Foregrounds that are live.
    QQuickItem *guardLine() const { return m_guard.line(); }

    int depth() const;
    QQuickItem *topModal() const;
    /// From bottom to top.
    QList<QQuickItem *> modals() const;
    const QList<ModalLevel *> &levels() const { return m_levels; }
    ModalLevel *topModalLevel() const;
    /// The top modal's, or the seal if that is higher.
    ModalLevel *topBlocker() const;
    bool isBlocking() const { return topBlocker(); }
    /// Whether a modal Popup is over all its modals.
    bool isSealed() const override { return sealedPopup(); }
    QObject *sealedPopup() const
    {
        return m_seal && topBlocker() == m_seal ? surroundings.popup.data() : nullptr;
    }
    /// What the router sees as an empty modal.
    QObject *sealedBy() const
    {
        return surroundings.popup ? surroundings.popup.data() : surroundings.stranger.data();
    }
    bool isUnderStranger() const { return m_seal && topBlocker() == m_seal && !surroundings.popup; }
    bool blocks(const QQuickItem *item) const override;
    /// The item of a cover that the router has found. A modal blocks even where the router does not
    /// see it: in a disabled Stage, and between being lifted and being shown.
    QQuickItem *coverItemFor(const Node *cover) const;
    bool isInForeground(const QQuickItem *item) const override;
    /// A ComboBox keeps the focus while its list is modal, and takes the keys for it.
    bool isInSealingComboBox(const QQuickItem *item) const;
    void takeUnusedKey(const QKeyEvent &event);
    static bool isDismissKey(int key) { return key == Qt::Key_Escape || key == Qt::Key_Back; }

    bool coversWindow() const { return m_coversWindow; }
    void setCoversWindow(bool covers);
    /// Whether a modal of its would cover that point of the window.
    bool willCover(QPointF scenePosition) const
    {
        return m_coversWindow || m_host.spans(scenePosition);
    }
    bool sealsPopups() const { return m_sealsPopups; }
    void setSealsPopups(bool seals);

    // For the window

    Surroundings surroundings;
    void setArranger(Arranger *arranger) { m_arranger = arranger; }
    /// Whether the steps would do nothing.
    bool isAtRest() const;
    /// Orders the levels as if nothing else were stacked.
    void planAlone();
    // The steps of an update. Any of them may run handlers that start another, so none relies on
    // what an earlier one has read.
    void prepare();
    void takePlaces();
    void interruptInput();
    void trapFocus();
    void announce();
    void fit();
    void dismantle();

Q_SIGNALS:
    void changed();
    /// A modal is about to shut Qt out of the content.
    void aboutToBlock();
    void topChanged();
    /// The stock items in the subtree must let go.
    void shutOut(QQuickItem *subtree);
    /// The second tap of a double tap is to be dropped.
    void guardRequested(touchstage::ModalStack::Change change);
    /// The Stage is being destroyed: its windows must go home.
    void closing();

private:
    ModalLevel *find(const QQuickItem *item) const;
    QList<QPointer<ModalLevel>> allLevels() const;
    ModalLevel *add(ModalLevel::Kind kind, QQuickItem *item, const Modal &modal);
    void vacate(ModalLevel *level);
    void updateSeal();
    void placeGuardLine();
    void shutBlockers();
    void followWindow();

    bool isBlockedInWindow(QQuickItem *item) const override
    {
        return m_arranger && m_arranger->isBlocked(item);
    }
    bool popupNeedsFocus() const override;
    bool isSealingPopupGone() const override;
    QQuickItem *focusBehindList() const override
    {
        return m_arranger ? m_arranger->focusBehindList() : nullptr;
    }
    QQuickItem *focusToReturnTo(QQuickItem *item) const override
    {
        return m_arranger ? m_arranger->focusToReturnTo(item) : nullptr;
    }

    StageHost &m_host;
    Arranger *m_arranger = nullptr;
    QList<ModalLevel *> m_levels; // from bottom to top
    ModalLevel *m_seal = nullptr;
    std::unique_ptr<Window> m_sealNode;
    ModalLevel *m_top = nullptr;
    QList<QPointer<ModalLevel>> m_vacated;
    QList<QPointer<QQuickItem>> m_newlyShut;
    quint64 m_announced = 0;   // the birth of the top blocker
    quint64 m_lastClosing = 0; // when the top modal last closed, counted as births are
    InputGuard m_guard;
    FocusTrap m_focusTrap;
    bool m_coversWindow = true;
    bool m_sealsPopups = true;
    bool m_listensToWindow = false;
    bool m_isUpdating = false;
};

} // namespace touchstage
