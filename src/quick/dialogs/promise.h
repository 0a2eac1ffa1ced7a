#pragma once

#include <QtQml/QJSEngine>

namespace touchstage {

/// A JavaScript Promise that is made when it is first asked for.
class Promise
{
public:
    QJSValue value(QJSEngine &engine);
    /// Does nothing if nobody has asked for it.
    void resolve(const QJSValue &result);

private:
    QJSValue m_promise;
    QJSValue m_resolve;
};

} // namespace touchstage
