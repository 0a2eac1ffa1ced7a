#include "qmltester.h"

#include "qt/stocktypes.h"

#include <touchstage/inspection.h>

#include <QtQml/QQmlEngine>
#include <QtQuick/QQuickItem>
#include <QtQuick/QQuickWindow>

namespace touchstage {

namespace {

struct Place
{
    QQuickItem *item;
    TestPoint point;
};

// The item that a window, a Controls popup, a handler or a listener stands for.
QQuickItem *itemFor(QObject *object)
{
    if (!object || object->isQuickItemType())
        return static_cast<QQuickItem *>(object);
    if (const auto *window = qobject_cast<QQuickWindow *>(object))
        return window->contentItem();
    if (isA(object, Stock::Popup)) {
        const auto *content = object->property("contentItem").value<QQuickItem *>();
        return content ? content->parentItem() : nullptr;
    }
    return qobject_cast<QQuickItem *>(object->property("parent").value<QObject *>());
}

void refuse(const QObject *caller, const char *call, const QString &cause)
{
    qjsEngine(caller)->throwError(
        QStringLiteral("StageTester: %1(): %2").arg(QLatin1String(call), cause));
}

std::optional<Place> placeOf(const QObject *caller, const char *call, const QJSValue &object,
                             const QJSValue &x, const QJSValue &y)
{
    QQuickItem *item = itemFor(object.toQObject());
    if (!item) {
        const QString name = object.toQObject()   ? describe(object.toQObject())
                             : object.isQObject() ? QStringLiteral("a destroyed object")
                                                  : object.toString();
        refuse(caller, call, name + QStringLiteral(" is not an item"));
        return {};
    }
    for (const QJSValue &coordinate : {x, y}) {
        if (!coordinate.isUndefined()
            && !(coordinate.isNumber() && qIsFinite(coordinate.toNumber()))) {
            refuse(caller, call,
                   QStringLiteral("x and y must be finite numbers, not ") + coordinate.toString());
            return {};
        }
    }
    if (x.isUndefined() && y.isUndefined())
        return Place{item, {}};
    return Place{item, QPointF(x.isUndefined() ? item->width() / 2 : x.toNumber(),
                               y.isUndefined() ? item->height() / 2 : y.toNumber())};
}

} // namespace

// Fingers

void QmlFinger::moveTo(const QJSValue &item, const QJSValue &x, const QJSValue &y)
{
    if (const std::optional<Place> place = placeOf(this, "moveTo", item, x, y))
        m_finger.moveTo(place->item, place->point);
}

void QmlFinger::slideTo(const QJSValue &item, const QJSValue &x, const QJSValue &y)
{
    if (const std::optional<Place> place = placeOf(this, "slideTo", item, x, y))
        m_finger.slideTo(place->item, place->point);
}

void QmlFinger::flickTo(const QJSValue &item, const QJSValue &x, const QJSValue &y)
{
    if (const std::optional<Place> place = placeOf(this, "flickTo", item, x, y))
        m_finger.flickTo(place->item, place->point);
}

void QmlFinger::release()
{
    m_finger.release();
}

// The tester

QmlTester::QmlTester()
    : m_tester([this](const QString &message) { qjsEngine(this)->throwError(message); })
{
}

RouteValue QmlTester::tap(const QJSValue &item, const QJSValue &x, const QJSValue &y)
{
    const std::optional<Place> place = placeOf(this, "tap", item, x, y);
    return place ? m_tester.tap(place->item, place->point) : RouteValue();
}

RouteValue QmlTester::doubleTap(const QJSValue &item, const QJSValue &x, const QJSValue &y)
{
    const std::optional<Place> place = placeOf(this, "doubleTap", item, x, y);
    return place ? m_tester.doubleTap(place->item, place->point) : RouteValue();
}

QmlFinger *QmlTester::press(const QJSValue &item, const QJSValue &x, const QJSValue &y)
{
    const std::optional<Place> place = placeOf(this, "press", item, x, y);
    return place ? new QmlFinger(m_tester.press(place->item, place->point)) : nullptr;
}

RouteValue QmlTester::longPress(const QJSValue &item, const QJSValue &x, const QJSValue &y)
{
    const std::optional<Place> place = placeOf(this, "longPress", item, x, y);
    return place ? m_tester.longPress(place->item, place->point) : RouteValue();
}

void QmlTester::pinch(const QJSValue &item, qreal factor, qreal degrees)
{
    if (const std::optional<Place> place = placeOf(this, "pinch", item, {}, {}))
        m_tester.pinch(place->item, factor, degrees);
}

void QmlTester::wait(qreal ms)
{
    constexpr qreal tooLong = 1e12;
    m_tester.wait(ms >= 0 && ms < tooLong ? qRound64(ms) : -1);
}

void QmlTester::together(const QJSValue &actions)
{
    if (!actions.isCallable())
        return refuse(this, "together", actions.toString() + QStringLiteral(" is not a function"));
    QJSEngine *engine = qjsEngine(this);
    QJSValue outcome;
    m_tester.together([&] { outcome = actions.call(); });
    if (outcome.isError())
        engine->throwError(outcome);
}

void QmlTester::systemCancel()
{
    m_tester.systemCancel();
}

// A QStringList would come out as a sequence that compare() does not take for an array.
QJSValue QmlTester::leaks(const QJSValue &item)
{
    QJSValue array = qjsEngine(this)->newArray();
    const std::optional<Place> place = placeOf(this, "leaks", item, {}, {});
    const QStringList kinds = place ? m_tester.leaks(place->item) : QStringList();
    for (qsizetype i = 0; i < kinds.size(); ++i)
        array.setProperty(quint32(i), kinds[i]);
    return array;
}

void QmlTester::reset()
{
    m_tester.reset();
}

} // namespace touchstage
