#pragma once

#include "focusfence.h"
#include "popups.h"
#include "shield.h"
#include "windowcover.h"

#include <touchstage/window.h>

#include <QtCore/QTimer>

#include <functional>

namespace touchstage {

class Bridge;

/// Stacks a Stage's modals and Foregrounds above its content, and shuts out all that is beneath the
/// top modal.
class ModalHost : public QObject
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

    explicit ModalHost(Bridge &bridge);
    ~ModalHost() override;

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
    void endGuard();
    /// Just above the top modal, and beneath the Foregrounds that are live.
    QQuickItem *guardLine() const { return m_guardLine; }

    int depth() const;
    QQuickItem *topModal() const;
    /// From bottom to top.
    QList<QQuickItem *> modals() const;
    bool isSealed() const { return m_seal; }
    QObject *sealedPopup() const { return m_seal ? m_popups.modalPopup() : nullptr; }
    bool isBlocking() const { return topShield(); }
    bool blocks(const QQuickItem *item) const;
    bool isInForeground(const QQuickItem *item) const;
    /// Whether it is in a modal that is on its way out.
    bool isLeaving(const QQuickItem *item) const;
    void takeUnusedKey(const QKeyEvent &event);
    static bool isDismissKey(int key) { return key == Qt::Key_Escape || key == Qt::Key_Back; }

    bool coversWindow() const { return m_coversWindow; }
    void setCoversWindow(bool covers);
    bool sealsPopups() const { return m_sealsPopups; }
    void setSealsPopups(bool seals);

    // For the Bridge
    void windowChanged();
    void fit();
    void dismantle();

Q_SIGNALS:
    void changed();
    /// The Stage is being destroyed: its windows must go home.
    void closing();

private:
    struct Stratum
    {
        QQuickItem *item;
        Frame *frame; // a Shield, or for a Foreground its Gate
        Gate *gate;
        Modal modal;

        Shield *shield() const { return qobject_cast<Shield *>(frame); }
    };

    Stratum *find(const QQuickItem *item);
    Shield *topShield() const;
    void restack();
    void closePopupsUnderNewcomer();
    void updateSeal();
    void updateGuard();

    Bridge &m_bridge;
    std::vector<Stratum> m_strata; // from bottom to top
    std::vector<QPointer<Frame>> m_vacated;
    Frame *m_guardLine;
    PopupWatch m_popups;
    FocusFence m_fence;
    WindowCover m_windowCover;
    Shield *m_seal = nullptr;
    std::unique_ptr<Window> m_sealNode;
    QPointer<Shield> m_newcomer;
    QPointer<Shield> m_announced;
    bool m_announcedAny = false;
    QTimer m_guardTimer;
    bool m_coversWindow = false;
    bool m_sealsPopups = true;
};

} // namespace touchstage
