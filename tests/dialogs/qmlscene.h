#pragma once

#include "rig.h"

#include <QQmlComponent>
#include <QQmlEngine>
#include <QQmlExpression>
#include <QQuickItem>
#include <QRegularExpression>
#include <QTest>

namespace touchstage::test {

// An 800 x 600 Stage in a window of its own. Any warning fails the test.
class QmlScene
{
public:
    QmlScene(Hardware &hardware, const QByteArray &content) : rig(hardware, {800, 600})
    {
        QTest::failOnWarning(QRegularExpression(QStringLiteral(".*")));
        QQmlComponent component(&m_engine);
        component.setData("import QtQuick; import QtQuick.Controls; import TouchStage\n"
                          "Stage { width: 800; height: 600; property var notes: []\n"
                          "function note(text) { notes.push(text) }\n"
                              + content + "}",
                          QUrl());
        m_stage.reset(qobject_cast<QQuickItem *>(component.create()));
        if (!m_stage)
            qFatal("%s", qPrintable(component.errorString()));
        m_stage->setParentItem(rig.window().contentItem());
        rig.frame();
    }

    QVariant run(const char *script)
    {
        QQmlExpression expression(qmlContext(m_stage.get()), m_stage.get(), QLatin1String(script));
        const QVariant value = expression.evaluate();
        if (expression.hasError())
            qWarning() << expression.error();
        rig.frame();
        return value;
    }

    // What handlers have passed to note() since the last call.
    QString heard() { return run("notes.splice(0).join(', ')").toString(); }

    Rig rig;

private:
    QQmlEngine m_engine;
    std::unique_ptr<QQuickItem> m_stage;
};

} // namespace touchstage::test
