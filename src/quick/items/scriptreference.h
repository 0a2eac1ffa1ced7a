#pragma once

#include <QtQml/QQmlEngine>

namespace touchstage {

/// Keeps an object that JavaScript owns from being collected, for as long as the value is held.
inline QJSValue scriptReferenceTo(QObject *object)
{
    QJSEngine *engine = object ? qjsEngine(object) : nullptr;
    return engine && QJSEngine::objectOwnership(object) == QJSEngine::JavaScriptOwnership
               ? engine->toScriptValue(object)
               : QJSValue();
}

} // namespace touchstage
