#pragma once

#include <QtQml/QJSEngine>

namespace touchstage {

/// A JavaScript Promise that is made when it is first asked for.
class Promise
{
public:
    QJSValue value(QJSEngine &engine);
    bool isPending() const { return !m_promise.isUndefined(); }
    /// Does nothing if nobody has asked for it.
    void resolve(const QJSValue &result);

private:
    QJSValue m_promise;
    QJSValue m_resolve;
};

} // namespace touchstage
