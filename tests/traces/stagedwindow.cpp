#include "stagedwindow.h"

#include <QtQml/QQmlComponent>

StagedWindow::StagedWindow(Platform &platform, const QString &file, QObject &replay)
    : m_engine(platform.engine), m_rig(platform.hardware, {800, 600})
{
    QQmlComponent component(&m_engine, QUrl::fromLocalFile(TRACES_QML "/" + file));
    m_stage.reset(qobject_cast<QQuickItem *>(component.createWithInitialProperties(
        {{"parent", QVariant::fromValue(m_rig.window().contentItem())},
         {"replay", QVariant::fromValue(&replay)}})));
    if (!m_stage)
        qFatal("%s", qPrintable(component.errorString()));
    QQmlEngine::setObjectOwnership(m_stage.get(), QQmlEngine::CppOwnership);
}

QJSValue StagedWindow::call(const QString &function, const QVariantList &arguments)
{
    QJSValueList values;
    for (const QVariant &argument : arguments)
        values << m_engine.toScriptValue(argument);
    const QJSValue stage = m_engine.newQObject(m_stage.get());
    QJSValue result = stage.property(function).callWithInstance(stage, values);
    if (result.isError())
        qFatal("%s: %s", qPrintable(function), qPrintable(result.toString()));
    return result;
}
