#pragma once

#include "dialoganimation.h"
#include "dialogfocus.h"
#include "dialogowner.h"
#include "dialogwindow.h"
#include "items/windowclock.h"
#include "promise.h"

namespace touchstage {

class CloseRequest;

/// Takes a dialog through the steps of its DialogState: it decides when the dialog waits, opens and
/// closes, emits the signals in order, and gives each question one answer.
class StageDialog : public touchstage::DialogWindow
{
    Q_OBJECT
    QML_NAMED_ELEMENT(StageDialog)
    Q_PROPERTY(bool opened READ isOpened NOTIFY openedChanged FINAL)
    Q_PROPERTY(QJSValue result READ result NOTIFY resultChanged FINAL)
    Q_PROPERTY(CloseReason closeReason READ closeReason NOTIFY closeReasonChanged FINAL)
    Q_PROPERTY(ClosePolicy closePolicy READ closePolicy WRITE setClosePolicy NOTIFY
                   closePolicyChanged FINAL)
    Q_PROPERTY(QQuickItem *owner READ owner WRITE setOwner NOTIFY ownerChanged FINAL)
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

    bool isOpened() const { return m_state.isOpen(); }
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
    void closeAtOnce() { isWaiting() ? reject() : dismiss(ClosedByCall, Veto::Ignored); }

public Q_SLOTS:
    void open();
    void close() { done(Rejected); }
    void accept() { done(Accepted); }
    void reject() { done(Rejected); }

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
    void enterChanged();
    void exitChanged();

protected:
    bool isInTransition() const override { return m_enter.isPlaying() || m_exit.isPlaying(); }
    void followStageVisibility() override;
    void loseRow() override;
    void dismissByKey() override;
    void dismissByTap() override;

    /// It is about to be shown, or has been asked anew while it is.
    virtual void beginQuestion() {}

    void classBegin() override;
    void componentComplete() override;
    void itemChange(ItemChange change, const ItemChangeData &data) override;
    void keyPressEvent(QKeyEvent *event) override;

private Q_SLOTS:
    void retire();
    void openIfAsked();

private:
    using Phase = DialogState::Phase;
    using Step = DialogState::Step;
    /// A close that cannot be vetoed has no exit animation either.
    enum class Veto { Allowed, Ignored };

    void wireFooter();
    void replaceQuestion();
    bool mayOpen();
    void beginOpening();
    void show();
    void finishOpening();
    bool canBeSeen() const;
    void wait();
    bool withdraw();
    void checkWait();
    void checkWaitAtFrame();
    bool isOrphaned() const;
    void checkOwner();
    void followVisibility();
    void dismiss(CloseReason reason, Veto veto);
    void requestClose(const QJSValue &result, CloseReason reason, Veto veto);
    void commitClose(const QJSValue &result, CloseReason reason, Veto veto);
    void hide();
    void finishClosing();

    DialogAnimation m_enter;
    DialogAnimation m_exit;
    Promise m_promise;        // of this opening, or while it is closing of the next
    Promise m_closingPromise; // of the opening that is closing
    QJSValue m_result = Rejected;
    CloseReason m_closeReason = ClosedByCall;
    ClosePolicy m_closePolicy = CloseOnEscape;
    DialogOwner m_owner;
    DialogFocus m_focus{this};
    std::optional<ClockTimer> m_waitWarning;
    QPointer<QObject> m_wiredFooter;
    bool m_retired = false; // QML is about to destroy it
};

/// What a StageDialog's `closing` signal passes.
class CloseRequest : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A CloseRequest comes with StageDialog's closing signal.")
    Q_PROPERTY(QJSValue result READ result CONSTANT FINAL)
    Q_PROPERTY(touchstage::StageDialog::CloseReason reason READ reason CONSTANT FINAL)
    Q_PROPERTY(bool accepted MEMBER m_accepted NOTIFY acceptedChanged FINAL)

public:
    CloseRequest(QJSValue result, StageDialog::CloseReason reason)
        : m_result(std::move(result)), m_reason(reason)
    {
    }

    QJSValue result() const { return m_result; }
    StageDialog::CloseReason reason() const { return m_reason; }
    bool isAccepted() const { return m_accepted; }

Q_SIGNALS:
    void acceptedChanged();

private:
    QJSValue m_result;
    StageDialog::CloseReason m_reason;
    bool m_accepted = true;
};

} // namespace touchstage
