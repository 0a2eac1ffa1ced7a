#pragma once

#include <QtCore/QPointer>
#include <QtQuick/QQuickItem>

class QQmlComponent;

namespace touchstage {

/// The picture under a dragging finger. It lies on the window's root, above everything, turned and
/// scaled as the Stage is, and no input finds it. It goes when this object does.
class DragProxy
{
public:
    /// Warns, and shows nothing, unless the component makes an item. That may run any handler.
    static std::unique_ptr<DragProxy> create(QQmlComponent &component, QObject &source,
                                             QQuickItem &stage);
    ~DragProxy();
    Q_DISABLE_COPY_MOVE(DragProxy)

    void centerOn(const QQuickItem &stage, QPointF point);

private:
    explicit DragProxy(QQuickItem &root);

    QPointer<QQuickItem> m_layer;
    QPointer<QQuickItem> m_content;
    QPointer<QQuickItem> m_picture;
};

} // namespace touchstage
