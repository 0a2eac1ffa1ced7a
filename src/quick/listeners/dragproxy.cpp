#include "dragproxy.h"

#include "items/survives.h"
#include "stage/inputblocker.h"
#include "types/misuse.h"

#include <QtQml/QQmlComponent>
#include <QtQml/QQmlContext>
#include <QtQml/QQmlEngine>
#include <QtQml/qqmlinfo.h>
#include <QtQuick/QQuickWindow>

namespace touchstage {

namespace {

void warnOfProxy(QQmlComponent &component, QObject &source, const QString &cause)
{
    constexpr char warned[] = "_touchstage_badProxy";
    if (component.property(warned).toBool())
        return;
    component.setProperty(warned, true);
    qmlWarning(&source) << "shows no proxy: " << qUtf8Printable(cause.trimmed());
}

} // namespace

DragProxy::DragProxy(QQuickItem &root) : m_layer(new Frame(&root, &root))
{
    constexpr qreal aboveEverything = 1e12;
    m_layer->setZ(aboveEverything);
    m_layer->setTransformOrigin(QQuickItem::TopLeft);
    speakForContent(m_layer);
    auto *blocker = new InputBlocker(m_layer, &root);
    blocker->setUnbounded(true);
    blocker->setShut(true);
    m_content = blocker->inner();
}

// One of the picture's own handlers may be running.
DragProxy::~DragProxy()
{
    if (QQuickItem *layer = m_layer)
        survives(
            layer, [layer] { layer->deleteLater(); }, [layer] { layer->setVisible(false); });
}

std::unique_ptr<DragProxy> DragProxy::create(QQmlComponent &component, QObject &source,
                                             QQuickItem &stage)
{
    QQmlContext *context = component.creationContext();
    context = context ? context : qmlContext(&source);
    if (!component.isReady()) {
        warnOfProxy(component, source,
                    component.isError() ? component.errorString()
                                        : QStringLiteral("its component has not been loaded"));
    }
    if (!component.isReady() || !context || !context->isValid() || !stage.window())
        return {};

    std::unique_ptr<DragProxy> proxy(new DragProxy(*stage.window()->contentItem()));
    const QPointer<QQmlComponent> maker = &component;
    const QPointer<QObject> declarer = &source;
    if (QObject *object = component.beginCreate(context)) {
        object->setParent(proxy->m_content);
        proxy->m_picture = qobject_cast<QQuickItem *>(object);
        if (proxy->m_picture)
            proxy->m_picture->setParentItem(proxy->m_content);
        component.completeCreate();
    }
    if (maker && declarer && (!proxy->m_picture || component.isError())) {
        warnOfProxy(component, source,
                    component.isError() ? component.errorString()
                                        : QStringLiteral("its component makes no Item"));
        return {};
    }
    return proxy;
}

void DragProxy::centerOn(const QQuickItem &stage, QPointF point)
{
    QQuickItem *picture = m_picture;
    if (!m_layer || !picture)
        return;
    const QLineF unit = stage.itemTransform(m_layer->parentItem(), nullptr).map(QLineF(0, 0, 1, 0));
    m_layer->setPosition(unit.p1());
    m_layer->setRotation(-unit.angle());
    m_layer->setScale(unit.length());
    picture->setPosition(m_layer->mapFromItem(&stage, point) - picture->boundingRect().center());
}

} // namespace touchstage
