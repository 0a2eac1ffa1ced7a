#pragma once

#include "rig.h"

#include <QtQml/QQmlComponent>
#include <QtQml/QQmlEngine>
#include <QtQml/QQmlExpression>
#include <QtQuick/QQuickItem>

/// A few lines of QML in a window of their own. They may call note(), whose entries make the log.
class Sketch
{
public:
    using Rig = touchstage::test::Rig;

    /// The body starts on line 2 of sketch.qml.
    Sketch(touchstage::test::Hardware &hardware, const QString &body)
        : rig(std::make_unique<Rig>(hardware, QSize(300, 300)))
    {
        QQmlComponent component(&m_engine);
        component.setData(
            "import QtQuick; import QtQuick.Controls as Controls; import TouchStage; Item { "
            "id: root; width: 300; height: 300; property var log: []; property var helper; "
            "function note(entry) { log.push(entry) }\n"
                + body.toUtf8() + "\n}",
            QUrl("sketch.qml"));
        root.reset(qobject_cast<QQuickItem *>(component.createWithInitialProperties(
            {{"parent", QVariant::fromValue(rig->window().contentItem())}})));
        if (!root)
            qFatal("%s", qPrintable(component.errorString()));
        rig->frame();
    }

    QVariant run(const QString &code)
    {
        QQmlExpression expression(qmlContext(root.get()), root.get(), code);
        const QVariant result = expression.evaluate();
        if (expression.hasError())
            qFatal("%s", qPrintable(expression.error().toString()));
        return result;
    }

    /// Makes `helper.call()` run the function.
    void setHelper(const std::function<void()> &function)
    {
        auto *relay = new QObject(root.get());
        QObject::connect(relay, &QObject::objectNameChanged, function);
        root->setProperty("helper", QVariant::fromValue(relay));
        run("helper = (relay => ({ call: () => relay.objectName += '.' }))(helper)");
    }

    /// What has been noted since the last call.
    QString takeLog() { return run("log.splice(0).join(', ')").toString(); }

    void tap(QPointF point)
    {
        rig->pause();
        rig->touch(QEventPoint::Pressed, {{0, point}});
        rig->touch(QEventPoint::Released, {{0, point}});
    }

private:
    QQmlEngine m_engine;

public:
    std::unique_ptr<Rig> rig;
    std::unique_ptr<QQuickItem> root;
};

/// An InputListener that takes every press, and notes what comes of it.
constexpr char notingListener[] = R"(InputListener {
    onTouchDown: event => { event.handle(); note("down") }
    onTouchDragged: event => note(isFinite(event.x + event.y) ? "move" : "move to nowhere")
    onTouchUp: note("up")
    onTouchCanceled: event => note(event.cancelReason === Stage.System ? "lost" : "canceled")
})";
