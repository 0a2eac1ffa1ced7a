#include "qmltester.h"

#include "qt/stocktypes.h"
#include "replay/replay.h"

#include <touchstage/inspection.h>

#include <QtQml/QJSValueIterator>
#include <QtQml/QQmlEngine>
#include <QtQuick/QQuickItem>

#include <cmath>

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

QQuickWindow *windowAround(QObject *object)
{
    for (; object; object = object->parent()) {
        if (const auto *item = qobject_cast<QQuickItem *>(object))
            return item->window();
        if (auto *window = qobject_cast<QQuickWindow *>(object))
            return window;
    }
    return nullptr;
}

// Returns what is wrong with it, or an empty string.
QString faultOfMonkeyOption(const QString &name, const QJSValue &value)
{
    const double number = value.toNumber();
    const bool isWhole = value.isNumber() && qIsFinite(number) && number == std::floor(number);
    const auto unless = [&](bool holds, const char *wanted) {
        return holds || value.isUndefined()
                   ? QString()
                   : QStringLiteral("%1 must be %2, not %3")
                         .arg(name, QLatin1String(wanted), value.toString());
    };
    if (name == u"seed")
        return unless(isWhole, "a whole number");
    if (name == u"steps")
        return unless(isWhole && number >= 1 && number <= INT_MAX, "a whole number from 1 up");
    if (name == u"reset" || name == u"check")
        return unless(value.isCallable(), "a function");
    return QStringLiteral("there is no option \"%1\", only seed, steps, reset and check").arg(name);
}

// A QStringList would come out as a sequence that compare() does not take for an array.
QJSValue arrayOf(const QObject *caller, const QStringList &texts)
{
    QJSValue array = qjsEngine(caller)->newArray();
    for (qsizetype i = 0; i < texts.size(); ++i)
        array.setProperty(quint32(i), texts[i]);
    return array;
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

QJSValue QmlTester::leaks(const QJSValue &item)
{
    const std::optional<Place> place = placeOf(this, "leaks", item, {}, {});
    return place ? arrayOf(this, m_tester.leaks(place->item)) : QJSValue();
}

void QmlTester::reset()
{
    m_tester.reset();
}

// Nothing, with an Error thrown, if `place` is given and is in no window.
std::optional<QQuickWindow *> QmlTester::windowFor(const char *call, const QJSValue &place)
{
    if (place.isUndefined())
        return windowToPlayOn(windowAround(this));
    if (QQuickWindow *window = windowAround(place.toQObject()))
        return window;
    refuse(this, call, place.toString() + QStringLiteral(" is not a window, or in one"));
    return {};
}

QJSValue QmlTester::replay(const QUrl &recording, const QJSValue &window)
{
    const QString path = pathOf(recording, this);
    const QUrl url = path.isEmpty()          ? recording
                     : path.startsWith(u':') ? QUrl(QStringLiteral("qrc") + path)
                                             : QUrl::fromLocalFile(path);
    const std::optional<QQuickWindow *> chosen = windowFor("replay", window);
    return chosen ? arrayOf(this, m_tester.replay(url, *chosen)) : QJSValue();
}

QJSValue QmlTester::monkey(const QJSValue &options, const QJSValue &window)
{
    QJSEngine *engine = qjsEngine(this);
    QString fault = options.isObject() || options.isUndefined()
                        ? QString()
                        : QStringLiteral("give the options as an object, such as { steps: 500 }");
    for (QJSValueIterator option(options); fault.isEmpty() && option.next();)
        fault = faultOfMonkeyOption(option.name(), option.value());
    if (!fault.isEmpty()) {
        refuse(this, "monkey", fault);
        return {};
    }
    const std::optional<QQuickWindow *> chosen = windowFor("monkey", window);
    if (!chosen)
        return {};

    MonkeyOptions given;
    QJSValue thrown;
    if (const QJSValue seed = options.property(QStringLiteral("seed")); seed.isNumber())
        given.seed = seed.toUInt();
    if (const QJSValue steps = options.property(QStringLiteral("steps")); steps.isNumber())
        given.steps = steps.toInt();
    if (const QJSValue reset = options.property(QStringLiteral("reset")); reset.isCallable()) {
        given.reset = [reset, &thrown] {
            if (const QJSValue outcome = reset.call(); outcome.isError())
                thrown = outcome;
        };
    }
    given.check = [check = options.property(QStringLiteral("check")), &thrown]() -> MonkeyVerdict {
        const QJSValue outcome = check.isCallable() ? check.call() : QJSValue();
        if (thrown.isError())
            return false; // only to stop
        if (outcome.isError())
            return QStringLiteral("check() threw \"%1\"").arg(outcome.toString());
        return outcome.isUndefined() || outcome.toBool();
    };

    const MonkeyResult found = m_tester.monkey(given, *chosen);
    if (thrown.isError())
        engine->throwError(thrown);
    if (engine->hasError())
        return {};
    QJSValue result = engine->newObject();
    result.setProperty(QStringLiteral("ok"), found.ok);
    result.setProperty(QStringLiteral("text"), found.text);
    result.setProperty(QStringLiteral("steps"), found.steps);
    result.setProperty(QStringLiteral("recording"), found.recording.toString());
    return result;
}

} // namespace touchstage
