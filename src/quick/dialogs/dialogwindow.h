#pragma once

#include "dialogfingers.h"
#include "dialogscroller.h"
#include "modal/modalstack.h"
#include "windows/outsidetap.h"
#include "windows/stagewindow.h"

#include <touchstage/dialogstate.h>

namespace touchstage {

/// A dialog as a window on the screen: it is centred, scrolls its content, dims what is beneath it,
/// and guards against stray input as it comes and goes. StageDialog decides when that happens.
class DialogWindow : public touchstage::StageWindow
{
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(int priority MEMBER m_priority NOTIFY priorityChanged FINAL)
    Q_PROPERTY(QColor dimColor MEMBER m_dimColor NOTIFY dimColorChanged FINAL)
    Q_PROPERTY(int guardTime MEMBER m_guardTime NOTIFY guardTimeChanged FINAL)

public:
    ~DialogWindow() override;
    bool isWaiting() const override { return m_state.phase() == DialogState::Phase::Waiting; }

Q_SIGNALS:
    void priorityChanged();
    void dimColorChanged();
    void guardTimeChanged();

protected:
    DialogWindow();

    ModalLevel::Settings settings() override;
    bool isPresented() const override { return m_state.isOnScreen(); }
    void resume() override { guard(m_guardTime); }
    bool staysStill() override { return m_fingers.areDown(); }
    void fitContent() override;
    void updatePin() override {}     // It keeps its rows from open() until it has closed.
    void giveFocusBack() override {} // That is a step of closing.
    void createParts() override;
    virtual void dismissByKey() {}

    /// Puts it on the screen or takes it off, as its state says.
    void applyPresence();
    void startTakingInput();
    /// It stays on the screen for its exit animation.
    void stopTakingInput();
    void leaveScreen();
    bool scrollByKey(const QKeyEvent &key) { return m_scroller && m_scroller->scrollByKey(key); }

    void updatePolish() override;
    void geometryChange(const QRectF &now, const QRectF &before) override;

    DialogState m_state;

private:
    void guard(int milliseconds, ModalStack::Change change = ModalStack::Change::Other);
    bool isOutranked(const ModalStack &modals) const;
    void watchOutsideTaps();
    void revealFocus();

    QColor m_dimColor = QColor(0, 0, 0, 110);
    int m_priority = 0;
    int m_guardTime = 0;
    DialogFingers m_fingers{this};
    DialogScroller *m_scroller = nullptr;     // null until it has its parts
    std::unique_ptr<OutsideTap> m_outsideTap; // while it is open, and modeless or disabled
};

} // namespace touchstage
