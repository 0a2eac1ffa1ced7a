#pragma once

#include "dialoganimation.h"
#include "dialogfingers.h"
#include "dialogfocus.h"
#include "dialogowner.h"
#include "dialogplacement.h"
#include "dialogscroller.h"
#include "items/windowclock.h"
#include "promise.h"
#include "windows/outsidetap.h"
#include "windows/stagewindow.h"

#include <touchstage/dialogstate.h>

Q_MOC_INCLUDE("dialogs/closerequest.h")

namespace touchstage {

class CloseRequest;

class StageDialog : public touchstage::StageWindow
{
    Q_OBJECT
    QML_NAMED_ELEMENT(StageDialog)
    Q_PROPERTY(bool opened READ isOpened NOTIFY openedChanged FINAL)
    Q_PROPERTY(QJSValue result READ result NOTIFY resultChanged FINAL)
    Q_PROPERTY(CloseReason closeReason READ closeReason NOTIFY closeReasonChanged FINAL)
    Q_PROPERTY(ClosePolicy closePolicy READ closePolicy WRITE setClosePolicy NOTIFY
                   closePolicyChanged FINAL)
    Q_PROPERTY(QQuickItem *owner READ owner WRITE setOwner NOTIFY ownerChanged FINAL)
    Q_PROPERTY(int priority MEMBER m_priority NOTIFY priorityChanged FINAL)
    Q_PROPERTY(QColor dimColor MEMBER m_dimColor NOTIFY dimColorChanged FINAL)
    Q_PROPERTY(int guardTime MEMBER m_guardTime NOTIFY guardTimeChanged FINAL)
    Q_PROPERTY(QObject *enter READ enter WRITE setEnter NOTIFY enterChanged FINAL)
    Q_PROPERTY(QObject *exit READ exit WRITE setExit NOTIFY exitChanged FINAL)

public:
    enum StandardResult { Rejected, Accepted };
    Q_ENUM(StandardResult)
    enum CloseReason { ClosedByCall, ClosedByEscape, ClosedByTapOutside, ClosedWithOwner };
    Q_ENUM(CloseReason)
    enum ClosePolicyFlag { NoAutoClose = 0, CloseOnEscape = 1, CloseOnTapOutside = 2 };
    Q_DECLARE_FLAGS(ClosePolicy, ClosePolicyFlag)
    Q_FLAG(ClosePolicy)

    StageDialog();
    ~StageDialog() override;

    bool isOpened() const { return m_opened; }
    QJSValue result() const { return m_result; }
    CloseReason closeReason() const { return m_closeReason; }
    ClosePolicy closePolicy() const { return m_closePolicy; }
    void setClosePolicy(ClosePolicy policy);
    QQuickItem *owner() const { return m_owner.item(); }
    void setOwner(QQuickItem *owner);
    QObject *enter() const { return m_enter.animation(); }
    void setEnter(QObject *animation);
    QObject *exit() const { return m_exit.animation(); }
    void setExit(QObject *animation);

    Q_INVOKABLE QJSValue ask();
    Q_INVOKABLE void done(const QJSValue &result = {});
    /// Like close(), but with no veto and no exit animation.
    void closeAtOnce() { requestClose(Rejected, ClosedByCall, Veto::Ignored); }

public Q_SLOTS:
    void open();
    void close();
    void accept();
    void reject();

Q_SIGNALS:
    void aboutToShow();
    void opened();
    void closing(touchstage::CloseRequest *request);
    void accepted();
    void rejected();
    void closed();

    void openedChanged();
    void resultChanged();
    void closeReasonChanged();
    void closePolicyChanged();
    void ownerChanged();
    void priorityChanged();
    void dimColorChanged();
    void guardTimeChanged();
    void enterChanged();
    void exitChanged();

protected:
    QAccessible::Role accessibleRole() const override { return QAccessible::Dialog; }
    Standing standing() const override;
    bool isPresented() const override { return m_presented; }
    bool isWaiting() const override { return m_waiting; }
    bool isInTransition() const override { return m_enter.isPlaying() || m_exit.isPlaying(); }
    void resume() override;
    bool staysStill() override { return m_fingers.areDown(); }
    QSizeF largestSize() const override;
    void place() override;
    void fitContent() override;
    void noteDrag() override { m_placement->noteDrag(); }
    void fitStage() override { layOut(); }
    void followStageVisibility() override;
    void loseRow() override;
    void updatePin() override {} // It keeps its rows from open() until it has closed.
    void dismissByKey() override;
    void dismissByTap() override;

    /// It is about to be shown, or has been asked anew while it is.
    virtual void beginQuestion() {}
    bool awaitsAnswer() const;

    void classBegin() override;
    void componentComplete() override;
    void updatePolish() override;
    void itemChange(ItemChange change, const ItemChangeData &data) override;
    void geometryChange(const QRectF &now, const QRectF &before) override;
    void keyPressEvent(QKeyEvent *event) override;

private Q_SLOTS:
    void retire();
    void openIfAsked();

private:
    using Phase = DialogState::Phase;
    enum class Veto { Allowed, Ignored };

    bool mayOpen();
    bool canBeSeen();
    void wait();
    void stopWaiting();
    void hideWhileWaiting();
    void checkWait();
    void checkWaitAtFrame();
    void replaceQuestion();
    void show();
    void watchOutsideTaps();
    void hide();
    void applyPresence();
    bool isOutranked() const;
    void finishOpening();
    void requestClose(const QJSValue &result, CloseReason reason, Veto veto = Veto::Allowed);
    void commitClose(const QJSValue &result, CloseReason reason, Veto veto);
    void beginLeaving();
    void finishClosing();
    void setOpened(bool opened);
    qreal inset() const;
    void warnOfLargeInset();
    void position();
    void revealFocus();
    bool isOrphaned() const;
    void checkOwner();
    void wireFooter();
    void followVisibility();

    DialogState m_state;
    std::optional<DialogPlacement> m_placement;
    DialogAnimation m_enter;
    DialogAnimation m_exit;
    Promise m_promise;        // of this opening, or while it is closing of the next
    Promise m_closingPromise; // of the opening that is closing
    QJSValue m_result = Rejected;
    CloseReason m_closeReason = ClosedByCall;
    ClosePolicy m_closePolicy = CloseOnEscape;
    QColor m_dimColor = QColor(0, 0, 0, 110);
    int m_priority = 0;
    int m_guardTime = 0;

    DialogOwner m_owner;
    DialogFocus m_focus{this};
    DialogFingers m_fingers{this};
    DialogScroller *m_scroller = nullptr; // null unless QML has made the dialog
    std::optional<ClockTimer> m_waitWarning;
    std::unique_ptr<OutsideTap> m_outsideTap; // while it is open, and not modal or disabled
    QPointer<QObject> m_wiredFooter;

    bool m_presented = false;
    bool m_presenting = false;
    bool m_opened = false;
    bool m_openLater = false;
    bool m_waiting = false; // for somebody to be able to see it
    bool m_retired = false;
};

} // namespace touchstage
