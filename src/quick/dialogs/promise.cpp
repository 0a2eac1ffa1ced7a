#include "promise.h"

namespace touchstage {

QJSValue Promise::value(QJSEngine &engine)
{
    if (m_promise.isUndefined()) {
        const QJSValue pair =
            engine.evaluate(QStringLiteral("(function () { let resolve; return [new Promise(r => { "
                                           "resolve = r }), resolve] })()"));
        m_promise = pair.property(0);
        m_resolve = pair.property(1);
    }
    return m_promise;
}

void Promise::resolve(const QJSValue &result)
{
    m_promise = QJSValue();
    if (const QJSValue resolve = std::exchange(m_resolve, QJSValue()); resolve.isCallable())
        resolve.call({result});
}

} // namespace touchstage
