#include "stagesight.h"

#include "items/itemtree.h"
#include "items/survives.h"

#include <QtQml/qqmlinfo.h>
#include <QtQuick/QQuickWindow>

namespace touchstage {

namespace {

bool showsOnScreen(const QQuickItem *item)
{
    if (!item || !item->isVisible() || item->size().isEmpty())
        return false;
    // One that is in no window blocks nothing, and is looked at again when it has one.
    if (!item->window())
        return true;
    const QRectF rect = visibleRectOf(item);
    return rect.width() >= 1 && rect.height() >= 1;
}

bool isEnabledAndPainted(const QQuickItem *item)
{
    if (!item || !item->isEnabled())
        return false;
    const QQuickItem *root = item->window() ? item->window()->contentItem() : nullptr;
    return opacityInWindow(item) > 0 && (!root || root->opacity() > 0);
}

} // namespace

StageSight::StageSight(QQuickItem *window) : m_window(window)
{
    connect(&m_move, &WindowMove::finished, this, [this] {
        followWindow();
        noticeChange();
    });
    for (const auto signal : {&QQuickItem::opacityChanged, &QQuickItem::scaleChanged})
        connect(window, signal, this, &StageSight::noticeFading);
}

void StageSight::watch(QQuickItem *stage)
{
    if (std::exchange(m_stage, stage) == stage)
        return;
    m_move.watch(stage);
    followWindow();
    check();
    m_faded = false;
    m_fading.reset();
    noticeFading();
}

void StageSight::followWindow()
{
    for (const QMetaObject::Connection &connection : std::exchange(m_connections, {}))
        disconnect(connection);
    if (!m_stage)
        return;
    for (const auto signal :
         {&QQuickItem::xChanged, &QQuickItem::yChanged, &QQuickItem::widthChanged,
          &QQuickItem::heightChanged, &QQuickItem::visibleChanged, &QQuickItem::enabledChanged})
        m_connections.append(connect(m_stage, signal, this, &StageSight::noticeChange));
    for (const QQuickItem *outer = m_stage; outer; outer = outer->parentItem())
        m_connections.append(
            connect(outer, &QQuickItem::opacityChanged, this, &StageSight::noticeChange));
    QQuickWindow *window = m_stage->window();
    if (!window)
        return;
    m_connections.append(connect(window, &QQuickWindow::afterAnimating, this,
                                 &StageSight::noticeFrame, Qt::QueuedConnection));
    window->update();
}

bool StageSight::isUsable(const QQuickItem *stage)
{
    return showsOnScreen(stage) && isEnabledAndPainted(stage);
}

bool StageSight::check()
{
    m_onScreen = showsOnScreen(m_stage);
    m_enabledAndPainted = isEnabledAndPainted(m_stage);
    return isUsable();
}

void StageSight::noticeChange()
{
    if (!m_move.isUnderWay())
        update(m_onScreen || showsOnScreen(m_stage));
}

void StageSight::update(bool onScreen)
{
    const std::pair before(m_onScreen, m_enabledAndPainted);
    m_onScreen = onScreen;
    m_enabledAndPainted = isEnabledAndPainted(m_stage);
    if (std::pair(m_onScreen, m_enabledAndPainted) != before)
        Q_EMIT changed();
}

bool StageSight::isWindowSeen() const
{
    const bool isPlaced = !m_onScreen || !m_window->isVisible() || showsOnScreen(m_window);
    return !m_stage || (m_window->opacity() > 0 && qAbs(m_window->scale()) > 0 && isPlaced);
}

void StageSight::noticeFading()
{
    constexpr int patience = 500;
    if (isWindowSeen()) {
        m_fading.reset();
        if (std::exchange(m_faded, false))
            Q_EMIT changed();
    } else if (!m_fading) {
        m_fading.emplace().start(WindowClock::of(m_stage->window()), patience, [this] {
            m_faded = !isWindowSeen(); // it may have moved while no frame was drawn
            if (m_faded)
                Q_EMIT changed();
            else
                m_fading.reset();
        });
    }
}

void StageSight::warnOfFading()
{
    if (m_window->opacity() > 0 && m_window->scale() != 0)
        warn("it is off the screen, or has no size");
}

void StageSight::noticeFrame()
{
    if (!m_stage || !m_stage->window())
        return;
    if (m_stage->isVisible() && m_stage->size().isEmpty())
        warn("its Stage has no size");
    survives(
        this, [&] { update(showsOnScreen(m_stage)); }, [&] { noticeFading(); },
        [&] { Q_EMIT framePassed(); });
}

void StageSight::warnOfWait()
{
    const bool isShown = m_stage && m_stage->isVisible();
    if (isShown && !m_onScreen)
        warn("its Stage is off the screen");
    else if (isShown && !m_enabledAndPainted)
        warn(m_stage->isEnabled() ? "its Stage is transparent" : "its Stage is disabled");
    else
        warn("its owner is hidden");
}

void StageSight::warn(const char *cause)
{
    if (!std::exchange(m_warned, true))
        qmlWarning(m_window) << "waits unseen: " << cause;
}

} // namespace touchstage
