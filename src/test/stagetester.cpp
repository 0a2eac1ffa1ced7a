#include <touchstage/stagetester.h>

#include "dialogs.h"
#include "hand.h"
#include "leaks.h"

#include <touchstage/inspection.h>

#include <QtGui/QGuiApplication>

namespace touchstage {

namespace {

void failRunningTest(const QString &message)
{
    QTest::qFail(qPrintable(message), nullptr, 0);
}

void closePopupsIn(const QQuickWindow &window)
{
    const QList<OpenDialog> popups = popupsIn(window);
    for (const OpenDialog &popup : popups) {
        if (popup.object)
            QMetaObject::invokeMethod(popup.object, "close");
    }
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
    constexpr int steps = 10;
    if (const auto end =
            m_contact ? m_hand->aim("slideTo", *m_contact, item, point) : std::nullopt) {
        const QPoint start = m_contact->position;
        for (int step = 1; step <= steps; ++step)
            m_hand->move(*m_contact, start + (*end - start) * step / steps,
                         Touchscreen::Stride::Step);
    }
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
    return TestRoute(m_contact ? m_contact->route : QJSValue());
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
    return TestRoute(contact->route);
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
    return TestRoute(second->route);
}

TestFinger StageTester::press(QQuickItem *item, TestPoint point)
{
    const std::shared_ptr<Hand> hand = m_hand;
    const std::optional<QPoint> position = hand->aim("press", item, point);
    return {hand, position ? hand->press(item, *position) : nullptr};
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
    QList<QPointer<QQuickWindow>> windows;
    const QWindowList all = QGuiApplication::allWindows();
    for (QWindow *window : all)
        windows.append(qobject_cast<QQuickWindow *>(window));
    // A dialog's Promise may open the next.
    constexpr int longestChain = 32;
    bool closedAny = true;
    for (int round = 0; closedAny && round < longestChain; ++round) {
        closedAny = false;
        for (const QPointer<QQuickWindow> &window : std::as_const(windows)) {
            if (window)
                closePopupsIn(*window);
            if (window)
                closedAny |= closeDialogsIn(window);
        }
        QCoreApplication::processEvents();
    }
}

} // namespace touchstage
