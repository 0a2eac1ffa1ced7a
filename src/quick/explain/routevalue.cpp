#include <touchstage/routevalue.h>

namespace touchstage {

QJSValue RouteValue::contenders() const
{
    QJSEngine *engine = m_facts->engine;
    if (!engine)
        return {};
    QJSValue array = engine->newArray();
    quint32 count = 0;
    // newQObject() would hand the object over to the garbage collector.
    for (QObject *contender : std::as_const(m_facts->contenders))
        array.setProperty(count++, engine->toScriptValue(contender));
    return array;
}

QString RouteValue::verdictOf(const QObject *object) const
{
    for (const RouteStepValue &step : std::as_const(m_facts->steps)) {
        if (step.object == object)
            return step.verdict;
    }
    return {};
}

} // namespace touchstage
