#include "windowlayout.h"

#include "items/itemtree.h"
#include "items/looks.h"
#include "mirror/sceneitem.h"
#include "qt/itemtraits.h"

#include <QtCore/QScopedValueRollback>
#include <QtQml/qqmlinfo.h>

namespace touchstage {

namespace {

void settleTree(QQuickItem *item)
{
    if (isGroup(item))
        return;
    const QList<QQuickItem *> children = item->childItems();
    const QList<QPointer<QQuickItem>> guarded(children.begin(), children.end());
    // A dialog is measured before it is shown, and nothing then tells which items are hidden.
    for (const QPointer<QQuickItem> &child : guarded) {
        if (child && (child->isVisible() || !item->isVisible()))
            settleTree(child);
    }
    if (isA(item, Stock::BasePositioner, Stock::Layout, Stock::ItemView, Stock::Container))
        item->ensurePolished();
}

} // namespace

WindowLayout::WindowLayout(QQuickItem *window)
    : m_window(window),
      m_backdrop(new Frame(window, window)),
      m_titleBar(new Frame(window, window)),
      m_body(new Frame(window, window)),
      m_viewport(new Frame(m_body, window)),
      m_content(new Frame(m_viewport, window)),
      m_contentHolder(m_content),
      m_contentSize(m_content),
      m_slots{{{m_backdrop}, {m_titleBar}, {m_body}}}
{
    m_titleBar->setZ(1); // first for Tab, but painted last
    m_body->setClip(true);
    m_viewport->mirrorClip();
    connect(&m_contentSize, &ContentSize::changed, this, &WindowLayout::changed);
}

void WindowLayout::wrapContent(QQuickItem *wrapper)
{
    m_contentHolder = wrapper;
    wrapper->setParentItem(m_viewport);
}

// Null if the item will do.
const char *WindowLayout::faultOf(Part part, const QQuickItem *item) const
{
    // A modal that is lifted has left the items that it was declared in.
    const QQuickItem *declaredIn = itemOf(m_window->parent());
    if (encloses(item, m_content) || encloses(item, declaredIn))
        return "the window itself, its contentItem or an item around it";
    const auto isOther = [&](const Slot &other) {
        return &other != &slot(part) && other.item == item;
    };
    return item && std::any_of(m_slots.begin(), m_slots.end(), isOther)
               ? "another part of the window"
               : nullptr;
}

bool WindowLayout::setPart(Part part, QQuickItem *item)
{
    if (const char *fault = faultOf(part, item)) {
        constexpr const char *names[] = {"background", "header", "footer"};
        qmlWarning(m_window) << names[int(part)] << " cannot be " << fault;
        return false;
    }
    const bool isDefault = item && item == slot(part).defaultItem;
    const Origin before =
        std::exchange(slot(part).origin, isDefault ? Origin::Default : Origin::Given);
    if (item == slot(part).item)
        return before == Origin::Unset;
    if (QQuickItem *old = std::exchange(slot(part).item, item)) {
        old->disconnect(this);
        old->setParentItem(nullptr);
    }
    if (!item)
        return true;
    item->setParentItem(slot(part).frame);
    for (const auto signal : {&QQuickItem::implicitWidthChanged, &QQuickItem::implicitHeightChanged,
                              &QQuickItem::heightChanged, &QQuickItem::visibleChanged}) {
        connect(item, signal, this, &WindowLayout::changed);
    }
    connect(item, &QObject::destroyed, this, &WindowLayout::changed);
    if (part == Part::Header) {
        m_headerStretched = false;
        connect(item, &QQuickItem::heightChanged, this,
                [this] { m_headerStretched = m_arranging; });
    }
    // A ToolBar or a Pane takes every press for nothing, so the window could not be dragged by it.
    if (isA(item, Stock::Pane)) {
        item->setAcceptedMouseButtons(Qt::NoButton);
        item->setAcceptTouchEvents(false);
    }
    return true;
}

void WindowLayout::setDefault(Part part, const QString &file)
{
    if (isSet(part))
        return;
    slot(part).defaultItem = createItem(file);
    setPart(part, slot(part).defaultItem);
}

QQuickItem *WindowLayout::createItem(const QString &file) const
{
    return createLook(QStringLiteral("parts/") + file, m_window,
                      {{QStringLiteral("window"), QVariant::fromValue(m_window)}});
}

// While the window is hidden, nothing tells whether a part is hidden by itself too.
QQuickItem *WindowLayout::shownPart(Part part) const
{
    QQuickItem *item = slot(part).item;
    return item && (item->isVisible() || !m_window->isVisible()) ? item : nullptr;
}

qreal WindowLayout::headerHeight() const
{
    if (const Slot &own = slot(Part::Header); own.item && own.origin == Origin::Default)
        return own.item->implicitHeight();
    const QQuickItem *header = shownPart(Part::Header);
    if (!header)
        return 0;
    if (!m_headerStretched && header->height() > 0)
        return header->height();
    return header->implicitHeight() > 0 ? header->implicitHeight() : usualBarHeight;
}

qreal WindowLayout::footerHeight() const
{
    const QQuickItem *footer = shownPart(Part::Footer);
    return footer ? footer->height() : 0;
}

QSizeF WindowLayout::wantedSize(Metrics metrics) const
{
    QSizeF size = m_contentSize.wanted() + QSizeF(2, 2) * metrics.padding;
    size.rheight() += metrics.titleBarHeight + footerHeight();
    for (const Part bar : {Part::Header, Part::Footer}) {
        if (const QQuickItem *item = shownPart(bar))
            size.setWidth(std::max(size.width(), item->implicitWidth()));
    }
    return size;
}

void WindowLayout::arrange(Metrics metrics)
{
    const QScopedValueRollback arranging(m_arranging, true);
    const qreal width = m_window->width();
    const qreal bodyHeight = std::max<qreal>(0, m_window->height() - metrics.titleBarHeight);
    m_backdrop->setSize(m_window->size());
    m_titleBar->setSize({width, metrics.titleBarHeight});
    m_body->setY(metrics.titleBarHeight);
    m_body->setSize({width, bodyHeight});

    if (QQuickItem *background = part(Part::Background))
        background->setSize(m_window->size());
    if (QQuickItem *header = part(Part::Header)) {
        header->setWidth(width);
        if (shownPart(Part::Header) && header->height() != metrics.titleBarHeight)
            header->setSize(m_titleBar->size());
    }
    if (QQuickItem *footer = part(Part::Footer)) {
        footer->setWidth(width);
        footer->setY(bodyHeight - footerHeight());
    }
    // The viewport reaches under the title bar, since the core has its own rule for hits there.
    m_viewport->setClip(footerHeight() > 0);
    m_viewport->setY(-metrics.titleBarHeight);
    m_viewport->setSize({width, std::max<qreal>(0, m_window->height() - footerHeight())});
    m_contentHolder->setPosition({metrics.padding, metrics.titleBarHeight + metrics.padding});
    const QSizeF room = QSizeF(width, bodyHeight - footerHeight()) - QSizeF(2, 2) * metrics.padding;
    m_contentSize.resize(room.expandedTo({0, 0}));
}

void WindowLayout::setEnabled(bool enabled)
{
    for (const Slot &each : m_slots)
        each.frame->setEnabled(enabled);
}

void WindowLayout::settle()
{
    if (!m_window->window())
        return;
    // The default background and header have nothing that waits for a frame.
    if (!isDefault(Part::Background))
        settleTree(m_backdrop);
    if (!isDefault(Part::Header))
        settleTree(m_titleBar);
    settleTree(m_content);
    if (QQuickItem *footer = shownPart(Part::Footer))
        settleTree(footer);
}

} // namespace touchstage
