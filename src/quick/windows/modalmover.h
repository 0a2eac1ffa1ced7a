#pragma once

#include "items/treeplace.h"
#include "modal/modalstack.h"
#include "qt/windowmove.h"

namespace touchstage {

/// Carries a modal window from where it was declared to its level above the Stage's content, and
/// back.
class ModalMover : public QObject
{
    Q_OBJECT

public:
    explicit ModalMover(QQuickItem *window);

    bool isUp() const { return m_host; }
    /// How it stands while it is up.
    std::optional<ModalLevel::Mode> mode() const
    {
        return m_host ? std::optional(m_mode) : std::nullopt;
    }
    bool isMoving() const { return m_moving; }
    /// The parent that the window has when it is down.
    QQuickItem *home() const { return m_host ? m_home.parent.data() : m_window->parentItem(); }
    /// Whether the home is being shown or hidden right now, so that Qt is walking over its
    /// children.
    bool isHomeInFlux() const { return home() && home()->isVisible() != m_homeVisible; }

    /// Whether Qt is giving the window or an ancestor a parent, and could not bear another move. If
    /// so, homeChanged() follows when it is done.
    bool awaitsMove();

    void raise(ModalStack &host, const ModalLevel::Settings &settings);
    void change(const ModalLevel::Settings &settings);
    void lower();
    /// Somebody else has given the window a parent, which is its home from now on.
    void rehome();

Q_SIGNALS:
    /// The home has been shown, hidden, or taken out of its window.
    void homeChanged();

private:
    void announceHome();
    void loseHome();
    void moveTo(const TreePlace &place);

    QQuickItem *m_window;
    QPointer<ModalStack> m_host;
    TreePlace m_home;
    WindowMove m_homeMove;
    ModalLevel::Mode m_mode = ModalLevel::Mode::Modal;
    bool m_homeVisible = true;
    bool m_moving = false;
    bool m_awaitingMove = false;
};

} // namespace touchstage
