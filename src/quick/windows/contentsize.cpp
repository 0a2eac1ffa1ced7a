#include "contentsize.h"

#include "items/frame.h"
#include "types/touchlayer.h"

#include <touchstage/window.h>

#include <QtCore/QScopedValueRollback>

namespace touchstage {

ContentSize::ContentSize(Frame *content) : m_content(content)
{
    connect(content, &Frame::childAdded, this, &ContentSize::watch);
    connect(content, &QQuickItem::childrenChanged, this, &ContentSize::changed);
}

void ContentSize::watch(QQuickItem *child)
{
    if (m_habits.contains(child))
        return;
    m_habits.insert(child, {});
    connect(child, &QObject::destroyed, this, [this](QObject *gone) { m_habits.remove(gone); });

    const auto follow = [&](auto signal, Qt::Orientations Habits::*habit,
                            Qt::Orientation orientation) {
        connect(child, signal, this, [=] {
            if (m_resizing & orientation)
                m_habits[child].*habit |= orientation;
            else
                Q_EMIT changed();
        });
    };
    follow(&QQuickItem::xChanged, &Habits::slides, Qt::Horizontal);
    follow(&QQuickItem::yChanged, &Habits::slides, Qt::Vertical);
    follow(&QQuickItem::widthChanged, &Habits::stretches, Qt::Horizontal);
    follow(&QQuickItem::heightChanged, &Habits::stretches, Qt::Vertical);
    for (const auto signal : {&QQuickItem::implicitWidthChanged, &QQuickItem::implicitHeightChanged,
                              &QQuickItem::visibleChanged})
        connect(child, signal, this, &ContentSize::changed);
}

qreal ContentSize::needOf(const QQuickItem *child, Qt::Orientation orientation) const
{
    const bool horizontal = orientation == Qt::Horizontal;
    const Habits habits = m_habits.value(child);
    const qreal implicit = horizontal ? child->implicitWidth() : child->implicitHeight();
    const qreal size = horizontal ? child->width() : child->height();
    const qreal position = horizontal ? child->x() : child->y();
    if (habits.stretches & orientation) {
        const qreal margins = (horizontal ? m_content->width() : m_content->height()) - size;
        return implicit > 0 ? implicit + std::max<qreal>(0, margins) : 0;
    }
    return (habits.slides & orientation ? 0 : std::max<qreal>(0, position))
           + (size > 0 ? size : implicit);
}

QSizeF ContentSize::wanted() const
{
    QSizeF size(0, 0);
    const QList<QQuickItem *> children = m_content->childItems();
    for (const QQuickItem *child : children) {
        const auto *ours = qobject_cast<const SceneItem *>(child);
        const bool isWindow = ours && dynamic_cast<const Window *>(ours->mirrorNode());
        const bool fills = qobject_cast<const TouchLayer *>(child)
                           || (isGroup(child) && child->size() == m_content->size());
        if (fills || (isWindow && child->property("modal").toBool())
            || (m_content->isVisible() && !child->isVisible()))
            continue;
        const QSizeF need(needOf(child, Qt::Horizontal), needOf(child, Qt::Vertical));
        if (qIsFinite(need.width() + need.height()))
            size = size.expandedTo(need);
    }
    return size;
}

// One axis at a time, since text that wraps changes its height when it is given a width.
void ContentSize::resize(QSizeF size)
{
    learnFrom(Qt::Horizontal, [&] { m_content->setWidth(size.width()); });
    learnFrom(Qt::Vertical, [&] { m_content->setHeight(size.height()); });
}

void ContentSize::learnFrom(Qt::Orientation orientation, const std::function<void()> &resize)
{
    const QScopedValueRollback<Qt::Orientations> resizing(m_resizing, orientation);
    resize();
}

} // namespace touchstage
