#pragma once

#include "inputguard.h"
#include "modallevel.h"

#include <touchstage/window.h>

namespace touchstage {

/// A Stage's modals and Foregrounds. It shuts out all of the Stage that is beneath the top modal.
/// The window's WindowStack orders them among all else, and takes this through its updates.
class ModalStack : public QObject
{
    Q_OBJECT

public:
    /// Real programs open a handful.
    static constexpr int maximumModals = 256;
    enum class Change { ModalAppears, Other };

    /// What is over the Stage, but not its own.
    struct Surroundings
    {
        QPointer<QObject> popup;         ///< The modal Popup that is to seal it,
        QPointer<QQuickItem> otherModal; ///< or else another Stage's modal.
        qreal sealZ = 0;
        ModalLevel::Place sealPlace;
        bool hearsWindow = false; ///< Whether its BeforeStage processors hear all input.
        quint64 newestPopup = 0;  ///< The serial of the newest popup that a guard may cover, or 0.
        qreal popupsZ = 0;        ///< Of the highest such popup.
        qreal topZ = 0;
    };

    explicit ModalStack(StageHost &host);

    /// Of the nearest Stage that the item is, or is inside.
    static ModalStack *of(const QQuickItem *item);
    StageHost &host() const { return m_host; }

    /// Makes room for a window, and returns its parent-to-be. Call update() once it is in there.
    QQuickItem *addWindow(QQuickItem *window, const ModalLevel::Settings &settings);
    void changeModal(const QQuickItem *window, const ModalLevel::Settings &settings);
    /// Returns the Foreground's parent-to-be.
    QQuickItem *addForeground(QQuickItem *foreground, int priority);
    /// Takes out the room of a modal or a Foreground. Call update() once it has left.
    void remove(const QQuickItem *item);
    void update();
    /// An item with the Stage's coordinates that is painted above everything in the window.
    QQuickItem *topItem();
    /// Lets BeforeStage processors hear input outside the Stage. Call at `aboutToRoute`.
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
    const QList<ModalLevel *> &levels() const { return m_levels; }
    ModalLevel *topModalLevel() const;
    /// The top modal's, or the seal if that is higher.
    ModalLevel *topBlocker() const;
    bool isBlocking() const { return topBlocker(); }
    /// Whether a modal Popup is over all its modals.
    bool isSealed() const { return sealedPopup(); }
    QObject *sealedPopup() const { return isSealOnTop() ? m_around.popup.data() : nullptr; }
    /// Qt hides a popup and gives the focus back before it says that the popup has closed.
    bool isSealingPopupGone() const;
    /// What the router sees as an empty modal.
    QObject *sealedBy() const
    {
        return m_around.popup ? m_around.popup.data() : m_around.otherModal.data();
    }
    bool isUnderOtherModal() const { return isSealOnTop() && !m_around.popup; }
    bool blocks(const QQuickItem *item) const;
    /// The item of a cover that the router has found. A modal blocks even where the router does not
    /// see it: in a disabled Stage, and between being lifted and being shown.
    QQuickItem *coverItemFor(const Node *cover) const;
    bool isInForeground(const QQuickItem *item) const;
    /// A ComboBox keeps the focus while its list is modal, and takes the keys for it.
    bool isInSealingComboBox(const QQuickItem *item) const;
    /// The focus scope that is to have the focus, or null if nothing of the Stage's blocks.
    QQuickItem *focusKeeper() const;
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
    void dismantle();

    // For the window

    /// Whether it has a level or a seal, or is to have a seal.
    bool isOccupied() const { return !m_levels.isEmpty() || m_seal || sealedBy(); }
    /// Whether an update would do nothing.
    bool isAtRest() const;
    void setSurroundings(const Surroundings &around) { m_around = around; }
    /// Orders the levels of a Stage that is hidden or in no window.
    void standAlone();
    bool hasNewTop() const { return topSerial() != m_announced; }
    /// The same, but only once for each change.
    bool takeNewTop() { return std::exchange(m_announced, topSerial()) != topSerial(); }
    /// The items of the levels that have been shut since the last call.
    QList<QPointer<QQuickItem>> takeNewlyShut() { return std::exchange(m_newlyShut, {}); }
    // The steps of an update. Any of them may run handlers that start another, so none relies on
    // what an earlier one has read.
    void prepare();
    void takePlaces();
    void announce();
    void fit();

Q_SIGNALS:
    void changed();
    /// A level has been added or has another rank. No handler may be run.
    void reordered();
    void updateWanted();
    /// It wants an update before the input is routed.
    void beganToListen();
    /// The second tap of a double tap is to be dropped.
    void guardRequested(touchstage::ModalStack::Change change);
    /// The Stage is being destroyed: its windows must go home.
    void closing();

private:
    ModalLevel *find(const QQuickItem *item) const;
    template<typename Predicate>
    QList<QPointer<ModalLevel>> levelsWhere(Predicate predicate) const;
    ModalLevel *add(ModalLevel::Kind kind, QQuickItem *item, const ModalLevel::Settings &settings);
    bool isSealOnTop() const { return m_seal && topBlocker() == m_seal; }
    quint64 topSerial() const { return topBlocker() ? topBlocker()->serial() : 0; }
    void createTop();
    void updateSeal();
    void placeGuardLine();
    void shutBlockers();
    void followWindow();

    StageHost &m_host;
    QList<ModalLevel *> m_levels; // from bottom to top
    Surroundings m_around;
    ModalLevel *m_seal = nullptr;
    std::unique_ptr<Window> m_sealNode;
    ModalLevel *m_top = nullptr;
    QList<QPointer<ModalLevel>> m_vacated;
    QList<QPointer<QQuickItem>> m_newlyShut;
    quint64 m_announced = 0;   // the serial of the top blocker
    quint64 m_lastClosing = 0; // when the top modal last closed, counted as serials are
    InputGuard m_guard;
    bool m_coversWindow = true;
    bool m_sealsPopups = true;
    bool m_listensToWindow = false;
    bool m_isUpdating = false;
    bool m_hasNewPriority = false;
};

} // namespace touchstage
