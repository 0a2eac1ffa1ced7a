#pragma once

#include "contentsize.h"

#include <QtCore/QPointer>

#include <array>
#include <optional>

namespace touchstage {

class Frame;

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

    explicit WindowLayout(QQuickItem *window);

    Frame *content() const { return m_content; }
    Frame *titleBar() const { return m_titleBar; }
    QQuickItem *part(Part part) const { return m_parts[std::size_t(part)]; }
    /// These two return whether the part has changed.
    bool setPart(Part part, QQuickItem *item);
    /// Gives the part its default look, unless it has been set, if only to null.
    bool setDefault(Part part, const QString &file);
    bool isDefault(Part part) const { return m_defaults[std::size_t(part)]; }
    /// What a header of the user's asks for.
    std::optional<qreal> headerHeight() const;

    QSizeF wantedSize(Metrics metrics) const;
    void arrange(Metrics metrics);
    void settleContent() { m_contentSize.settleChildren(); }

Q_SIGNALS:
    void changed();

private:
    qreal footerHeight() const;

    QQuickItem *m_window;
    Frame *m_backdrop;
    Frame *m_body;
    Frame *m_content;
    Frame *m_titleBar;
    ContentSize m_contentSize;
    std::array<QPointer<QQuickItem>, 3> m_parts;
    std::array<bool, 3> m_set = {};
    std::array<bool, 3> m_defaults = {};
    qreal m_ownHeaderHeight = 0;
};

} // namespace touchstage
