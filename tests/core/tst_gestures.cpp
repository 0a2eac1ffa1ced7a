#include "suite.h"

#include <touchstage/clickgesture.h>
#include <touchstage/dialogstate.h>
#include <touchstage/draggesture.h>

#include <QtTest/QTest>

using namespace touchstage;
using Over = ClickGesture::Over;

namespace {

/// A finger that went down at `start`, and has since moved by `offset`.
Touch finger(qint64 time = 0, QPointF offset = {}, QPointF start = {100, 100}, int id = 0)
{
    Touch touch{id, start + offset, time};
    touch.start = start;
    return touch;
}

Touch otherFinger(QPointF offset = {})
{
    return finger(0, offset, {100, 100}, 1);
}

int tap(ClickGesture &click, qint64 time, QPointF point = {100, 100})
{
    click.press(finger(time, {}, point));
    return click.release(finger(time + 10, {}, point), Over::Yes) ? click.tapCount() : 0;
}

} // namespace

/// The state machines that know nothing of a router.
class Gestures : public QObject
{
    Q_OBJECT

private slots:
    void clickIsPressedUntilItsRelease()
    {
        ClickGesture click;
        QVERIFY(click.press(finger()));
        QVERIFY(click.isPressed());
        QVERIFY(click.release(finger(10), Over::Yes));
        QVERIFY(!click.isPressed());
        QVERIFY(!click.follows(0));
    }

    void slidingOffClearsPressedAndSlidingBackRestoresIt()
    {
        ClickGesture click;
        click.press(finger());
        click.move(finger(5, {80, 0}), Over::No);
        QVERIFY(!click.isPressed());
        click.move(finger(6, {20, 0}), Over::Yes);
        QVERIFY(click.isPressed());
        QVERIFY(click.release(finger(7, {20, 0}), Over::Yes));
    }

    void releaseOutsideClicksOnlyWithinTheSlop()
    {
        ClickGesture click;
        click.press(finger());
        QVERIFY(click.release(finger(5, {8, 0}), Over::No));
        click.press(finger());
        QVERIFY(!click.release(finger(5, {11, 0}), Over::No));
    }

    void clickFollowsOneFinger()
    {
        ClickGesture click;
        click.press(finger());
        QVERIFY(!click.press(otherFinger()));
        click.move(otherFinger({80, 0}), Over::No);
        QVERIFY(!click.release(otherFinger(), Over::Yes));
        QVERIFY(click.isPressed());
        QVERIFY(click.release(finger(), Over::Yes));
    }

    void addedFingersMakeOneClickUnlessAnyMoves()
    {
        for (const qreal way : {0, 30}) {
            ClickGesture click;
            click.press(finger());
            click.addFinger(otherFinger());
            click.move(otherFinger({way, 0}), Over::Yes);
            QVERIFY(!click.release(finger(), Over::Yes));
            QVERIFY(click.isPressed());
            QCOMPARE(click.release(otherFinger({way, 0}), Over::Yes), way == 0);
        }
    }

    void restingFingerIsOffWhenTheThingHasGone()
    {
        ClickGesture click;
        click.press(finger());
        click.move(finger(5), Over::FarOff);
        QVERIFY(!click.isPressed());
        click.move(finger(6), Over::Yes);
        QVERIFY(click.isPressed());
        QVERIFY(!click.advance(5000));
    }

    void canceledPressNeverClicks()
    {
        ClickGesture click;
        click.press(finger());
        click.cancel();
        QVERIFY(!click.isPressed());
        QVERIFY(!click.advance(5000));
        QVERIFY(!click.release(finger(), Over::Yes));
        QVERIFY(click.press(otherFinger()));
    }

    void tapsCountUpWhileCloseInTimeAndPlace()
    {
        ClickGesture click;
        QCOMPARE(tap(click, 0), 1);
        QCOMPARE(tap(click, 200), 2);
        QCOMPARE(tap(click, 400, {130, 100}), 3);
        QCOMPARE(tap(click, 900, {130, 100}), 1);
        QCOMPARE(tap(click, 1000, {180, 100}), 1);
    }

    void longPressComesOnceAndSuppressesTheClick()
    {
        ClickGesture click;
        click.press(finger(1000));
        QVERIFY(!click.advance(1799));
        QVERIFY(click.advance(1800));
        QVERIFY(!click.advance(1900));
        click.move(finger(1950, {30, 0}), Over::Yes);
        QVERIFY(!click.release(finger(2000), Over::Yes));
        QCOMPARE(tap(click, 2100), 1);
    }

    void fingerThatMovedIsNoLongPress()
    {
        ClickGesture click;
        click.press(finger());
        click.move(finger(5, {30, 0}), Over::Yes);
        click.move(finger(6), Over::Yes);
        QVERIFY(!click.advance(5000));
        QVERIFY(click.release(finger(5001), Over::Yes));
    }

    void dragStartsOnceBeyondItsThresholdOnEitherAxis()
    {
        DragGesture drag;
        QVERIFY(drag.press(finger()));
        QVERIFY(!drag.move(finger(1, {10, -10})));
        QVERIFY(!drag.isDragging());
        QVERIFY(drag.move(finger(2, {0, -11})));
        QVERIFY(!drag.move(finger(3)));
        QVERIFY(drag.isDragging());
        drag.end();
        QVERIFY(!drag.isDragging());
        QVERIFY(!drag.move(finger(4, {50, 0})));
    }

    void dragAlongOneAxisLeavesTheOtherAlone()
    {
        DragGesture drag;
        drag.axis = Qt::Vertical;
        drag.press(finger());
        QVERIFY(!drag.move(finger(1, {30, 20})));
        QVERIFY(drag.move(finger(2, {30, 40})));
    }

    void dragFollowsOneFinger()
    {
        DragGesture drag;
        drag.press(finger());
        QVERIFY(!drag.press(otherFinger()));
        QVERIFY(!drag.move(otherFinger({50, 0})));
        drag.end();
        QVERIFY(drag.press(otherFinger()));
    }

    void dialogGivesOneResultForEachOpening()
    {
        DialogState dialog;
        QVERIFY(!dialog.requestClose());
        QVERIFY(dialog.open());
        const quint64 first = dialog.opening();
        QVERIFY(!dialog.open());
        QVERIFY(dialog.finishOpening());
        QVERIFY(!dialog.commit());
        QVERIFY(dialog.requestClose());
        QVERIFY(!dialog.requestClose());
        QCOMPARE(dialog.phase(), DialogState::Phase::Deciding);
        QVERIFY(dialog.commit());
        QCOMPARE(dialog.phase(), DialogState::Phase::Closing);
        QVERIFY(!dialog.commit());
        QVERIFY(!dialog.veto());
        QVERIFY(!dialog.requestClose());
        QVERIFY(dialog.finishClosing());
        QCOMPARE(dialog.phase(), DialogState::Phase::Closed);
        QVERIFY(dialog.open());
        QCOMPARE(dialog.opening(), first + 1);
    }

    void vetoReturnsADialogToWhereItWas()
    {
        DialogState dialog;
        dialog.open();
        QVERIFY(dialog.requestClose());
        QVERIFY(dialog.veto());
        QCOMPARE(dialog.phase(), DialogState::Phase::Opening);
        dialog.finishOpening();
        dialog.requestClose();
        dialog.veto();
        QCOMPARE(dialog.phase(), DialogState::Phase::Open);
    }

    void dialogIsOnTheScreenFromShowToHide()
    {
        using Step = DialogState::Step;
        DialogState dialog;
        for (const auto &[step, onScreen] : {std::pair(Step::Wait, false),
                                             {Step::Withdraw, false},
                                             {Step::Announce, false},
                                             {Step::RequestClose, false},
                                             {Step::Veto, false},
                                             {Step::Show, true},
                                             {Step::FinishShowing, true},
                                             {Step::RequestClose, true},
                                             {Step::Commit, true},
                                             {Step::Hide, false},
                                             {Step::FinishClosing, false},
                                             {Step::Announce, false},
                                             {Step::RequestClose, false},
                                             {Step::Commit, false}}) {
            QVERIFY(dialog.take(step));
            QCOMPARE(dialog.isOnScreen(), onScreen);
        }
    }

    void dialogOpenedWhileClosingIsDeferredUnlessThatIsWithdrawn()
    {
        for (const bool withdraws : {false, true}) {
            DialogState dialog;
            dialog.open();
            QVERIFY(!dialog.take(DialogState::Step::Defer));
            dialog.requestClose();
            dialog.commit();
            QVERIFY(!dialog.take(DialogState::Step::Withdraw));
            QVERIFY(dialog.take(DialogState::Step::Defer));
            QVERIFY(dialog.take(DialogState::Step::Hide));
            if (withdraws)
                QVERIFY(dialog.take(DialogState::Step::Withdraw));
            QVERIFY(dialog.finishClosing());
            QCOMPARE(dialog.phase(),
                     withdraws ? DialogState::Phase::Closed : DialogState::Phase::Deferred);
        }
    }

    void dialogClosedWhileOpeningNeverOpens()
    {
        DialogState dialog;
        dialog.open();
        dialog.requestClose();
        dialog.commit();
        QVERIFY(!dialog.finishOpening());
        QCOMPARE(dialog.phase(), DialogState::Phase::Closing);
    }
};

TOUCHSTAGE_APPLESS_SUITE(Gestures)
#include "tst_gestures.moc"
