#include "stagesight.h"

#include "items/frame.h"
#include "items/survives.h"

#include <QtQml/qqmlinfo.h>
#include <QtQuick/QQuickWindow>

namespace touchstage {

namespace {

QRectF sceneRectOf(const QQuickItem *item)
{
    return item->mapRectToScene({QPointF(), item->size()});
}

bool showsOnScreen(const QQuickItem *item)
{
    if (!item || !item->isVisible() || item->size().isEmpty())
        return false;
    // One that is in no window blocks nothing, and is looked at again when it has one.
    if (!item->window())
        return true;
    QRectF rect = sceneRectOf(item);
    // A window may get its size only as it is shown.
    if (const QSize size = item->window()->size(); !size.isEmpty())
        rect &= QRectF(QPointF(), size);
    // Our own frames clip only input, or what is in a window.
    for (const QQuickItem *outer = item; (outer = outer->parentItem());) {
        if (outer->clip() && !qobject_cast<const Frame *>(outer))
            rect &= sceneRectOf(outer);
    }
    return rect.width() >= 1 && rect.height() >= 1;
}

} // namespace

StageSight::StageSight(QQuickItem *window) : m_window(window)
{
    connect(&m_move, &WindowMove::finished, this, [this] {
        followWindow();
        noticeArrival();
    });
}

void StageSight::watch(QQuickItem *stage)
{
    if (std::exchange(m_stage, stage) == stage)
        return;
    m_move.watch(stage);
    followWindow();
    check();
}

void StageSight::followWindow()
{
    for (const QMetaObject::Connection &connection : std::exchange(m_connections, {}))
        disconnect(connection);
    if (!m_stage)
        return;
    for (const auto signal :
         {&QQuickItem::xChanged, &QQuickItem::yChanged, &QQuickItem::widthChanged,
          &QQuickItem::heightChanged, &QQuickItem::visibleChanged})
        m_connections.append(connect(m_stage, signal, this, &StageSight::noticeArrival));
    QQuickWindow *window = m_stage->window();
    if (!window)
        return;
    m_connections.append(connect(window, &QQuickWindow::afterAnimating, this,
                                 &StageSight::noticeFrame, Qt::QueuedConnection));
    window->update();
}

bool StageSight::check()
{
    return m_onScreen = showsOnScreen(m_stage);
}

void StageSight::noticeArrival()
{
    if (!m_onScreen && !m_move.isUnderWay() && check())
        Q_EMIT changed();
}

void StageSight::noticeFrame()
{
    if (!m_stage || !m_stage->window())
        return;
    if (m_stage->isVisible() && m_stage->size().isEmpty())
        warn("its Stage has no size");
    const bool before = m_onScreen;
    if (check() == before || survives(this, [&] { Q_EMIT changed(); }))
        Q_EMIT framePassed();
}

void StageSight::warn(const char *cause)
{
    if (!std::exchange(m_warned, true))
        qmlWarning(m_window) << "waits unseen: " << cause;
}

} // namespace touchstage
