#include "hand.h"

#include <touchstage/inspection.h>

#include <QtCore/QScopedValueRollback>
#include <QtTest/QTest>

#include <algorithm>

namespace touchstage {

namespace {

QString whyHidden(const QQuickItem *item)
{
    const QQuickItem *outermost = item;
    while (outermost->parentItem() && !outermost->parentItem()->isVisible())
        outermost = outermost->parentItem();
    const QString cause = describe(item) + QStringLiteral(" is hidden (not visible)");
    return outermost == item
               ? cause
               : QStringLiteral("%1, because %2 around it is").arg(cause, describe(outermost));
}

} // namespace

// Checks

bool Hand::refuse(const char *call, const QString &cause) const
{
    m_onMisuse(QStringLiteral("StageTester: %1(): %2").arg(QLatin1String(call), cause));
    return false;
}

bool Hand::checkShown(const char *call, QQuickItem *item) const
{
    if (!item)
        return refuse(call, QStringLiteral("the item is null"));
    const QPointer<QQuickItem> waitedFor = item;
    QQuickWindow *window = item->window();
    if (!window)
        return refuse(
            call,
            describe(item)
                + QStringLiteral(
                    " is not in a window: it needs a parent, a Popup around it must be open, and a "
                    "TestCase needs `when: windowShown`"));
    if (!window->isVisible())
        return refuse(
            call, QStringLiteral("the window of %1 is hidden (not visible)").arg(describe(item)));
    if (!window->isExposed() && !QTest::qWaitForWindowExposed(window))
        return refuse(call, QStringLiteral("the item's window does not appear on the screen"));
    if (waitedFor && item->window())
        SteppedTime::instance().frame(item->window());
    if (!waitedFor || !item->window())
        return refuse(call, QStringLiteral("the item left its window before it could be touched"));
    return item->isVisible() || refuse(call, whyHidden(item));
}

bool Hand::checkDown(const char *call, const Contact &contact) const
{
    if (contact.state == Contact::State::Released)
        return refuse(call, QStringLiteral("the finger was already released"));
    if (contact.state == Contact::State::Canceled)
        return refuse(call,
                      QStringLiteral("the finger is no longer down: it was already canceled"));
    return contact.screen || refuse(call, QStringLiteral("the finger's window was destroyed"));
}

bool Hand::checkNotTogether(const char *call) const
{
    return m_togetherDepth == 0 || refuse(call, QStringLiteral("it cannot be part of together()"));
}

std::optional<QPoint> Hand::map(const char *call, const QQuickItem *item, TestPoint point) const
{
    constexpr qreal farAway = 1e6;
    const QPointF position =
        item->mapToScene(point.value_or(QPointF(item->width(), item->height()) / 2));
    if (position.manhattanLength() < farAway)
        return position.toPoint();
    refuse(call,
           QStringLiteral("(%1, %2) is no place on a screen").arg(position.x()).arg(position.y()));
    return {};
}

std::optional<QPoint> Hand::aim(const char *call, QQuickItem *item, TestPoint point) const
{
    const std::optional<QPoint> position =
        checkShown(call, item) ? map(call, item, point) : std::nullopt;
    if (!position || QRect(QPoint(), item->window()->size()).contains(*position))
        return position;
    refuse(call, QStringLiteral("that point of %1 is at (%2, %3), outside its window of %4 x %5")
                     .arg(describe(item))
                     .arg(position->x())
                     .arg(position->y())
                     .arg(item->window()->width())
                     .arg(item->window()->height()));
    return {};
}

std::optional<QPoint> Hand::aim(const char *call, const Contact &contact, QQuickItem *item,
                                TestPoint point) const
{
    if (!checkDown(call, contact))
        return {};
    if (!item)
        refuse(call, QStringLiteral("the item is null"));
    else if (item->window() != &contact.screen->window())
        refuse(call, describe(item) + QStringLiteral(" is not in the finger's window"));
    else
        return map(call, item, point);
    return {};
}

// Fingers

std::shared_ptr<Contact> Hand::press(QQuickItem *item, QPoint position, Touchscreen::Pace pace)
{
    std::shared_ptr<Contact> contact =
        Touchscreen::of(*item->window()).press(position, stageOf(item));
    m_contacts.push_back(contact);
    send(pace);
    return contact;
}

void Hand::move(Contact &contact, QPoint position, Touchscreen::Stride stride)
{
    if (contact.screen && contact.state == Contact::State::Down)
        contact.screen->move(contact, position, stride);
    send();
}

void Hand::release(Contact &contact)
{
    if (contact.screen && contact.state == Contact::State::Down)
        contact.screen->release(contact);
    send();
}

void Hand::together(const std::function<void()> &actions)
{
    {
        const QScopedValueRollback depth(m_togetherDepth, m_togetherDepth + 1);
        actions();
    }
    send();
}

void Hand::send(Touchscreen::Pace pace)
{
    if (m_togetherDepth > 0)
        return;
    for (const std::shared_ptr<Contact> &contact : std::vector(m_contacts)) {
        if (contact->screen)
            contact->screen->send(pace);
    }
    const auto isUp = [](const auto &contact) {
        return !contact->screen || contact->state != Contact::State::Down;
    };
    m_contacts.erase(std::remove_if(m_contacts.begin(), m_contacts.end(), isUp), m_contacts.end());
}

void Hand::releaseAll()
{
    together([this] {
        for (const std::shared_ptr<Contact> &contact : m_contacts)
            release(*contact);
    });
}

void Hand::cancelAll()
{
    for (const std::shared_ptr<Contact> &contact : std::exchange(m_contacts, {})) {
        if (contact->screen)
            contact->screen->cancel();
    }
}

} // namespace touchstage
