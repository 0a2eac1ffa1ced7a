#include "routereport.h"

#include "delivery/bridge.h"
#include "delivery/modalhost.h"
#include "mirror/itemnode.h"

#include <QtCore/QRegularExpression>
#include <QtQml/QQmlContext>
#include <QtQml/QQmlEngine>
#include <QtQml/qqml.h>

#include <algorithm>

namespace touchstage {

namespace {

QString typeOf(const QObject *object)
{
    static const QRegularExpression decoration(QStringLiteral("^(.*::|QQuick)|_QML(TYPE)?_\\d+"));
    return QString::fromLatin1(object->metaObject()->className()).remove(decoration);
}

QString idOf(const QObject *object)
{
    for (const QQmlContext *context = qmlContext(object); context;
         context = context->parentContext()) {
        if (QString id = context->nameForObject(object); !id.isEmpty())
            return id;
    }
    return {};
}

QString titleOf(Step step)
{
    constexpr const char *titles[] = {"before the stage", "early layer",       "scene",
                                      "late layer",       "all-at-once layer", "after the stage",
                                      "behind the stage"};
    return QString::fromLatin1(titles[int(step) - 1]);
}

} // namespace

QString describe(const QObject *object)
{
    if (!object)
        return QStringLiteral("a C++ receiver");
    QString text = typeOf(object);
    const QString id = idOf(object);
    if (!id.isEmpty())
        text += u' ' + id;
    if (!object->objectName().isEmpty() && object->objectName() != id)
        text += QStringLiteral(" \"%1\"").arg(object->objectName());
    const QQmlContext *context = qmlContext(object);
    if (const QString file = context ? context->baseUrl().fileName() : QString(); !file.isEmpty())
        text += QStringLiteral(" (%1)").arg(file);
    return text;
}

QObject *objectOf(const Bridge &bridge, const Tracked *subject)
{
    if (const auto *listener = dynamic_cast<const Listener *>(subject);
        listener && listener->node())
        subject = listener->node();
    if (const auto *representative = dynamic_cast<const Representative *>(subject)) {
        const auto *frame = qobject_cast<Frame *>(representative->represented());
        return frame ? frame->owner() : representative->represented();
    }
    if (const auto *node = dynamic_cast<const Node *>(subject))
        return node->parent() ? bridge.modals().sealedPopup() : bridge.stage();
    return const_cast<QObject *>(dynamic_cast<const QObject *>(subject));
}

RouteReport::RouteReport(const Bridge &bridge, const Route &route, Tense tense)
    : m_bridge(bridge), m_route(route), m_tense(tense)
{
}

QObject *RouteReport::objectOf(Tracked *subject) const
{
    return touchstage::objectOf(m_bridge, subject);
}

QString RouteReport::nameOf(Tracked *subject) const
{
    return subject ? describe(objectOf(subject)) : QStringLiteral("something since destroyed");
}

QJSValue RouteReport::toScriptValue() const
{
    QJSEngine *engine = qmlEngine(m_bridge.stage());
    if (!engine)
        return {};
    // newQObject() would hand the object over to the garbage collector.
    const auto wrap = [&](Tracked *subject) { return engine->toScriptValue(objectOf(subject)); };

    QJSValue steps = engine->newArray();
    quint32 count = 0;
    for (const Route::Entry &entry : m_route.entries) {
        QJSValue step = engine->newObject();
        step.setProperty(QStringLiteral("step"), int(entry.step));
        step.setProperty(QStringLiteral("object"), wrap(entry.subject));
        step.setProperty(QStringLiteral("verdict"),
                         QLatin1String(touchstage::nameOf(entry.verdict)));
        steps.setProperty(count++, step);
    }
    QJSValue route = engine->newObject();
    route.setProperty(QStringLiteral("x"), m_route.position.x());
    route.setProperty(QStringLiteral("y"), m_route.position.y());
    route.setProperty(QStringLiteral("modal"), wrap(m_route.modal));
    route.setProperty(QStringLiteral("steps"), steps);
    route.setProperty(QStringLiteral("text"), text());
    if (m_tense == Tense::Did) {
        route.setProperty(QStringLiteral("pointId"), m_route.pointId);
        route.setProperty(QStringLiteral("takenBy"), wrap(m_route.takenBy));
    }
    return route;
}

QString RouteReport::headline() const
{
    const QString press =
        QStringLiteral("press at (%1, %2)").arg(m_route.position.x()).arg(m_route.position.y());
    if (m_tense == Tense::Did && m_route.takenBy)
        return QStringLiteral("%1 took the %2.").arg(nameOf(m_route.takenBy), press);
    if (m_tense == Tense::Did)
        return QStringLiteral("Nobody took the %1.").arg(press);
    const auto first =
        std::find_if(m_route.entries.begin(), m_route.entries.end(),
                     [](const Route::Entry &entry) { return entry.verdict == Verdict::Candidate; });
    if (first == m_route.entries.end())
        return QStringLiteral("Nobody would be offered a %1.").arg(press);
    return QStringLiteral("%1 would be the first to be offered a %2.")
        .arg(nameOf(first->subject), press);
}

QString RouteReport::reason(Verdict verdict) const
{
    switch (verdict) {
    case Verdict::Candidate:
        return QStringLiteral("is offered it, unless an earlier one takes it");
    case Verdict::BlockedByModal:
        return QStringLiteral("is blocked by the modal %1").arg(nameOf(m_route.modal));
    case Verdict::CoveredByOpaque:
        return QStringLiteral("is covered by the opaque %1").arg(nameOf(m_route.cover));
    case Verdict::Covered:
        return QStringLiteral("is passed over for something above it");
    case Verdict::Disabled:
        return QStringLiteral("is disabled");
    case Verdict::Clipped:
        return QStringLiteral("is clipped away there");
    case Verdict::Took:
        return QStringLiteral("took it");
    case Verdict::Declined:
        return QStringLiteral("declined it");
    case Verdict::Guarded:
        return QStringLiteral("is guarded, as a dialog has just opened or closed");
    }
    return {};
}

QString RouteReport::text() const
{
    QString text = headline();
    for (const Route::Entry &entry : m_route.entries) {
        text += QStringLiteral("\n  step %1, %2: %3 %4")
                    .arg(QString::number(int(entry.step)), titleOf(entry.step),
                         nameOf(entry.subject), reason(entry.verdict));
    }
    return text;
}

} // namespace touchstage
