#include "windowlayout.h"

#include "looks.h"
#include "mirror/frame.h"

namespace touchstage {

WindowLayout::WindowLayout(QQuickItem *window)
    : m_window(window),
      m_backdrop(new Frame(window, window)),
      m_body(new Frame(window, window)),
      m_content(new Frame(m_body, window)),
      m_titleBar(new Frame(window, window)),
      m_contentSize(m_content)
{
    m_body->setClip(true);
    connect(&m_contentSize, &ContentSize::changed, this, &WindowLayout::changed);
}

bool WindowLayout::setPart(Part part, QQuickItem *item)
{
    const auto index = std::size_t(part);
    m_set[index] = true;
    if (item == m_parts[index])
        return false;
    if (QQuickItem *old = std::exchange(m_parts[index], item)) {
        old->disconnect(this);
        old->setParentItem(nullptr);
        if (m_defaults[index])
            old->deleteLater();
    }
    m_defaults[index] = false;
    if (!item)
        return true;
    if (part == Part::Header)
        m_ownHeaderHeight = 0;
    item->setParentItem(part == Part::Background ? m_backdrop
                        : part == Part::Header   ? m_titleBar
                                                 : m_body);
    for (const auto signal : {&QQuickItem::implicitWidthChanged, &QQuickItem::implicitHeightChanged,
                              &QQuickItem::heightChanged, &QQuickItem::visibleChanged}) {
        connect(item, signal, this, &WindowLayout::changed);
    }
    return true;
}

bool WindowLayout::setDefault(Part part, const QString &file)
{
    if (m_set[std::size_t(part)])
        return false;
    setPart(part, createLook(file, m_window,
                             {{QStringLiteral("window"), QVariant::fromValue(m_window)}}));
    return m_defaults[std::size_t(part)] = true;
}

std::optional<qreal> WindowLayout::headerHeight() const
{
    const QQuickItem *header = isDefault(Part::Header) ? nullptr : part(Part::Header);
    if (!header)
        return {};
    // Once it has been arranged, its height is ours and no longer its wish.
    const qreal given = m_ownHeaderHeight != 0 ? m_ownHeaderHeight : header->height();
    const qreal wish =
        header->implicitHeight() > 0 && m_ownHeaderHeight < 0 ? header->implicitHeight() : given;
    return wish > 0 ? std::optional(wish) : std::nullopt;
}

qreal WindowLayout::footerHeight() const
{
    const QQuickItem *footer = part(Part::Footer);
    return footer && (footer->isVisible() || !m_window->isVisible()) ? footer->height() : 0;
}

QSizeF WindowLayout::wantedSize(Metrics metrics) const
{
    QSizeF size = m_contentSize.wanted() + QSizeF(2, 2) * metrics.padding;
    size.rheight() += metrics.titleBarHeight + footerHeight();
    for (const Part bar : {Part::Header, Part::Footer}) {
        if (part(bar) && (bar == Part::Footer || metrics.titleBarHeight > 0))
            size.setWidth(std::max(size.width(), part(bar)->implicitWidth()));
    }
    return size;
}

void WindowLayout::arrange(Metrics metrics)
{
    const qreal width = m_window->width();
    const qreal bodyHeight = std::max<qreal>(0, m_window->height() - metrics.titleBarHeight);
    m_backdrop->setSize(m_window->size());
    m_titleBar->setSize({width, metrics.titleBarHeight});
    m_body->setY(metrics.titleBarHeight);
    m_body->setSize({width, bodyHeight});

    if (QQuickItem *background = part(Part::Background))
        background->setSize(m_window->size());
    if (QQuickItem *header = part(Part::Header)) {
        if (m_ownHeaderHeight == 0)
            m_ownHeaderHeight = header->height() > 0 && header->height() != header->implicitHeight()
                                    ? header->height()
                                    : -1;
        header->setSize(m_titleBar->size());
    }
    if (QQuickItem *footer = part(Part::Footer)) {
        footer->setWidth(width);
        footer->setY(bodyHeight - footerHeight());
    }
    m_content->setPosition({metrics.padding, metrics.padding});
    const QSizeF room = QSizeF(width, bodyHeight - footerHeight()) - QSizeF(2, 2) * metrics.padding;
    m_contentSize.resize(room.expandedTo({0, 0}));
}

} // namespace touchstage
