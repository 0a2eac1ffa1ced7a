#include <touchstage/stagetester.h>

#include "dialogs.h"
#include "hand.h"
#include "leaks.h"
#include "motions.h"
#include "replay/monkey.h"
#include "replay/replay.h"

#include <touchstage/inspection.h>

#include <QtGui/QGuiApplication>
#include <QtGui/QStyleHints>
#include <QtTest/QTest>

namespace touchstage {

namespace {

void failRunningTest(const QString &message)
{
    QTest::qFail(qPrintable(message), nullptr, 0);
}

void passTime(qint64 milliseconds)
{
    SteppedTime::instance().wait(milliseconds);
    QTest::lastMouseTimestamp += int(milliseconds); // for a test that uses Qt Test's mouse too
    const QList<QPointer<QQuickWindow>> windows = quickWindows();
    for (const QPointer<QQuickWindow> &window : windows) {
        if (window && window->isExposed())
            SteppedTime::instance().frame(window);
    }
    QCoreApplication::processEvents();
}

void closePopupsIn(const QQuickWindow &window)
{
    const QList<OpenDialog> popups = popupsIn(window);
    for (const OpenDialog &popup : popups) {
        if (popup.object)
            QMetaObject::invokeMethod(popup.object, "close");
    }
}

// A popup that is playing its exit transition does not count.
bool isAnyOpen(const QList<QPointer<QQuickWindow>> &windows)
{
    return std::any_of(windows.begin(), windows.end(), [](const QQuickWindow *window) {
        const QList<OpenDialog> popups = window ? popupsIn(*window) : QList<OpenDialog>();
        return std::any_of(popups.begin(), popups.end(), [](const OpenDialog &popup) {
            return popup.object && popup.object->property("opened").toBool();
        });
    });
}

// Cancels the fingers that the tester has down. Returns false if it has had to refuse.
bool prepareToPlay(Hand &hand, const char *call, QQuickWindow *window)
{
    if (!hand.checkNotTogether(call))
        return false;
    if (!window)
        return hand.refuse(call, QStringLiteral("no Qt Quick window is shown: a TestCase needs "
                                                "`when: windowShown`"));
    hand.cancelAll();
    return hand.checkShown(call, window->contentItem());
}

} // namespace

// Fingers

TestFinger::TestFinger(std::shared_ptr<Hand> hand, std::shared_ptr<Contact> contact)
    : m_hand(std::move(hand)), m_contact(std::move(contact))
{
}

void TestFinger::moveTo(QQuickItem *item, TestPoint point)
{
    if (const auto end = m_contact ? m_hand->aim("moveTo", *m_contact, item, point) : std::nullopt)
        m_hand->move(*m_contact, *end);
}

void TestFinger::slideTo(QQuickItem *item, TestPoint point)
{
    if (const auto end = m_contact ? m_hand->aim("slideTo", *m_contact, item, point) : std::nullopt)
        playSlide(*std::shared_ptr(m_hand), *std::shared_ptr(m_contact), *end);
}

void TestFinger::flickTo(QQuickItem *item, TestPoint point)
{
    const bool mayFlick = m_contact && m_hand->checkNotTogether("flickTo");
    if (const auto end = mayFlick ? m_hand->aim("flickTo", *m_contact, item, point) : std::nullopt)
        playFlick(*std::shared_ptr(m_hand), *std::shared_ptr(m_contact), *end);
}

void TestFinger::release()
{
    if (m_contact && m_hand->checkDown("release", *m_contact))
        m_hand->release(*m_contact);
}

bool TestFinger::isDown() const
{
    return m_contact && m_contact->screen && m_contact->state == Contact::State::Down;
}

int TestFinger::pointId() const
{
    return m_contact ? m_contact->id : -1;
}

TestRoute TestFinger::route() const
{
    return m_contact ? m_contact->route : TestRoute();
}

// The tester

StageTester::StageTester() : StageTester(failRunningTest) {}

StageTester::StageTester(FailureHandler onMisuse)
    : m_hand(std::make_shared<Hand>(std::move(onMisuse)))
{
}

StageTester::~StageTester()
{
    m_hand->setFailureHandler(failRunningTest);
    m_hand->cancelAll();
}

TestRoute StageTester::tap(QQuickItem *item, TestPoint point)
{
    const std::shared_ptr<Hand> hand = m_hand;
    const std::optional<QPoint> position = hand->aim("tap", item, point);
    if (!position)
        return TestRoute();
    const std::shared_ptr<Contact> contact = hand->press(item, *position);
    hand->release(*contact);
    return contact->route;
}

TestRoute StageTester::doubleTap(QQuickItem *item, TestPoint point)
{
    const std::shared_ptr<Hand> hand = m_hand;
    const auto position =
        hand->checkNotTogether("doubleTap") ? hand->aim("doubleTap", item, point) : std::nullopt;
    if (!position)
        return TestRoute();
    // The first tap may hide the item, or destroy it.
    const QPointer<QQuickWindow> window = item->window();
    const QPointer<QQuickItem> stage = stageOf(item);
    hand->release(*hand->press(item, *position));
    if (!window)
        return TestRoute();
    QQuickItem *host = stage && stage->window() == window ? stage.data() : window->contentItem();
    const std::shared_ptr<Contact> second = hand->press(host, *position, Touchscreen::Pace::Quick);
    hand->release(*second);
    return second->route;
}

TestFinger StageTester::press(QQuickItem *item, TestPoint point)
{
    const std::shared_ptr<Hand> hand = m_hand;
    const std::optional<QPoint> position = hand->aim("press", item, point);
    return {hand, position ? hand->press(item, *position) : nullptr};
}

TestRoute StageTester::longPress(QQuickItem *item, TestPoint point)
{
    const std::shared_ptr<Hand> hand = m_hand;
    const auto position =
        hand->checkNotTogether("longPress") ? hand->aim("longPress", item, point) : std::nullopt;
    if (!position)
        return TestRoute();
    int delay = 0;
    for (const QQuickItem *outer = item; outer; outer = outer->parentItem())
        delay = std::max(delay, outer->property("pressDelay").toInt());
    const std::shared_ptr<Contact> contact = hand->press(item, *position);
    if (delay > 0)
        passTime(delay);
    passTime(QGuiApplication::styleHints()->mousePressAndHoldInterval());
    hand->release(*contact);
    return contact->route;
}

void StageTester::pinch(QQuickItem *item, qreal factor, qreal degrees)
{
    constexpr qreal mostFactor = 1000;
    constexpr qreal mostDegrees = 3600;
    const std::shared_ptr<Hand> hand = m_hand;
    if (!(factor >= 1 / mostFactor && factor <= mostFactor))
        hand->refuse("pinch",
                     QStringLiteral("the factor must be from 0.001 to 1000, not %1").arg(factor));
    else if (!(qAbs(degrees) <= mostDegrees))
        hand->refuse("pinch",
                     QStringLiteral("the degrees must be from -3600 to 3600, not %1").arg(degrees));
    else if (const auto middle =
                 hand->checkNotTogether("pinch") ? hand->aim("pinch", item, {}) : std::nullopt)
        playPinch(*hand, *item, *middle, factor, degrees);
}

void StageTester::wait(qint64 milliseconds)
{
    constexpr qint64 day = qint64(24) * 60 * 60 * 1000;
    if (milliseconds < 0 || milliseconds > day)
        m_hand->refuse("wait", QStringLiteral("the time must be from 0 ms to a day"));
    else if (m_hand->checkNotTogether("wait"))
        passTime(milliseconds);
}

void StageTester::together(const std::function<void()> &actions)
{
    std::shared_ptr(m_hand)->together(actions);
}

void StageTester::systemCancel()
{
    if (m_hand->checkNotTogether("systemCancel"))
        std::shared_ptr(m_hand)->cancelAll();
    QCoreApplication::processEvents();
}

QStringList StageTester::leaks(QQuickItem *item)
{
    const std::shared_ptr<Hand> hand = m_hand;
    const bool mayTry = hand->checkNotTogether("leaks") && hand->checkShown("leaks", item);
    return mayTry ? findLeaks(*hand, item) : QStringList();
}

void StageTester::reset()
{
    if (!m_hand->checkNotTogether("reset"))
        return;
    std::shared_ptr(m_hand)->releaseAll();
    const QList<QPointer<QQuickWindow>> windows = quickWindows();
    const auto isFree = [](const QPointer<QQuickWindow> &window) {
        return !window || popupsIn(*window).isEmpty();
    };
    const auto areFree = [&] { return std::all_of(windows.begin(), windows.end(), isFree); };
    constexpr int longestExit = 2000;
    const QDeadlineTimer patience(longestExit);
    // A dialog's Promise, or a popup that has closed, may open the next.
    constexpr int longestChain = 32;
    bool closedAny = true;
    for (int round = 0; closedAny && round < longestChain; ++round) {
        closedAny = !areFree();
        for (const QPointer<QQuickWindow> &window : windows) {
            if (window)
                closePopupsIn(*window);
            if (window)
                closedAny |= closeDialogsIn(window);
        }
        QCoreApplication::processEvents();
        // An exit transition would keep the next test's input from the page.
        const auto haveExitsEnded = [&] {
            // The monkey has stopped the clock, and with it the transitions.
            if (SteppedTime &time = SteppedTime::instance(); time.isPaused() && !areFree())
                time.wait(SteppedTime::frameTime);
            return areFree() || isAnyOpen(windows);
        };
        if (!QTest::qWaitFor(haveExitsEnded, int(patience.remainingTime())))
            break;
    }
    if (!areFree())
        qWarning("StageTester.reset(): a popup is still open after %d ms; is its exit transition "
                 "that long, or does it reopen itself?",
                 longestExit);
}

QStringList StageTester::replay(const QUrl &recording, QQuickWindow *window, ReplayMode mode)
{
    const std::shared_ptr<Hand> hand = m_hand;
    window = window ? window : windowToPlayOn();
    if (const QString fault = faultOfRecording(recording); !fault.isEmpty())
        hand->refuse("replay", fault);
    else if (prepareToPlay(*hand, "replay", window))
        return playRecording(recording, *window, mode);
    return {};
}

MonkeyResult StageTester::monkey(const MonkeyOptions &options, QQuickWindow *window)
{
    const std::shared_ptr<Hand> hand = m_hand;
    window = window ? window : windowToPlayOn();
    if (options.steps < 1)
        hand->refuse("monkey",
                     QStringLiteral("steps must be 1 or more, not %1").arg(options.steps));
    else if (prepareToPlay(*hand, "monkey", window))
        return runMonkey(*this, *window, options);
    return {false, QStringLiteral("The monkey could not start."), 0, {}};
}

} // namespace touchstage
