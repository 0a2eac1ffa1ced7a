#pragma once

#include "contentsize.h"
#include "items/frame.h"

#include <QtCore/QPointer>

#include <array>

namespace touchstage {

/// Holds the parts of a StageWindow, places them, and works out the size that they need.
///
///     window
///       backdrop > background
///       body > content, footer     clipped beneath the title bar, which so wins over it
///       title bar > header
class WindowLayout : public QObject
{
    Q_OBJECT

public:
    enum class Part { Background, Header, Footer };

    struct Metrics
    {
        qreal titleBarHeight;
        qreal padding;
    };

    static constexpr qreal usualBarHeight = 44; ///< Enough for a finger.

    explicit WindowLayout(QQuickItem *window);

    Frame *content() const { return m_content; }
    Frame *titleBar() const { return m_titleBar; }
    QQuickItem *part(Part part) const { return slot(part).item; }
    bool isSet(Part part) const { return slot(part).origin != Origin::Unset; }
    bool isDefault(Part part) const { return slot(part).origin == Origin::Default; }
    /// Returns whether the part has changed.
    bool setPart(Part part, QQuickItem *item);
    /// Gives the part its default look, unless it has been set, if only to null.
    void setDefault(Part part, const QString &file);
    /// Makes an item from a file in `qml/parts`.
    QQuickItem *createItem(const QString &file) const;
    /// Places this item instead of the content, which the caller puts inside it.
    void wrapContent(QQuickItem *wrapper);

    /// What the header asks for.
    qreal headerHeight() const;
    qreal footerHeight() const;
    QSizeF wantedSize(Metrics metrics) const;
    void arrange(Metrics metrics);
    ContentSize &contentSize() { return m_contentSize; }
    void setEnabled(bool enabled);
    /// Has Layouts, positioners and views do now what they would do before the next frame.
    void settle();

Q_SIGNALS:
    void changed();

private:
    enum class Origin { Unset, Default, Given };
    struct Slot
    {
        Frame *frame;
        QPointer<QQuickItem> item = {};
        QPointer<QQuickItem> defaultItem = {}; // kept when replaced, for a State to put it back
        Origin origin = Origin::Unset;
    };

    Slot &slot(Part part) { return m_slots[std::size_t(part)]; }
    const Slot &slot(Part part) const { return m_slots[std::size_t(part)]; }
    const char *faultOf(Part part, const QQuickItem *item) const;
    QQuickItem *shownPart(Part part) const;

    QQuickItem *m_window;
    Frame *m_backdrop;
    Frame *m_titleBar;
    Frame *m_body;
    Frame *m_viewport; // the window without the footer
    Frame *m_content;
    QQuickItem *m_contentHolder;
    ContentSize m_contentSize;
    std::array<Slot, 3> m_slots;
    bool m_arranging = false;
    bool m_headerStretched = false; // its height is ours, and no longer its wish
};

} // namespace touchstage
