// QmlTester's replay() and monkey().
#include "qmltester.h"
#include "replay.h"

#include <touchstage/detail/recording.h>

#include <QtQml/QJSValueIterator>
#include <QtQml/QQmlEngine>
#include <QtQuick/QQuickItem>
#include <QtQuick/QQuickWindow>

#include <cmath>

namespace touchstage {

namespace {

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

} // namespace

// Nothing, with an Error thrown, if `place` is given and is in no window.
std::optional<QQuickWindow *> QmlTester::windowFor(const char *call, const QJSValue &place)
{
    if (place.isUndefined())
        return windowToPlayOn(windowAround(this));
    if (QQuickWindow *window = windowAround(place.toQObject()))
        return window;
    qjsEngine(this)->throwError(QStringLiteral("StageTester: %1(): %2 is not a window, or in one")
                                    .arg(QLatin1String(call), place.toString()));
    return {};
}

QJSValue QmlTester::replay(const QUrl &recording, const QJSValue &window)
{
    QJSValue array = qjsEngine(this)->newArray();
    const QString path = pathOf(recording, this);
    const QUrl url = path.isEmpty()          ? recording
                     : path.startsWith(u':') ? QUrl(QStringLiteral("qrc") + path)
                                             : QUrl::fromLocalFile(path);
    const std::optional<QQuickWindow *> chosen = windowFor("replay", window);
    const QStringList differences = chosen ? m_tester.replay(url, *chosen) : QStringList();
    for (qsizetype i = 0; i < differences.size(); ++i)
        array.setProperty(quint32(i), differences[i]);
    return array;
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
        engine->throwError(QStringLiteral("StageTester: monkey(): ") + fault);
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
