#pragma once

#include "qt/controls/controls.h"

#include <QtGui/QColor>
#include <QtGui/QFont>
#include <QtQml/qqmlregistration.h>

namespace touchstage {

/// The colours and fonts of a window's default parts, which are those of the application's style.
class WindowLook : public QObject
{
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(QColor panelColor READ panelColor NOTIFY changed FINAL)
    Q_PROPERTY(QColor textColor READ textColor NOTIFY changed FINAL)
    Q_PROPERTY(QColor buttonColor READ buttonColor NOTIFY changed FINAL)
    Q_PROPERTY(QColor buttonTextColor READ buttonTextColor NOTIFY changed FINAL)
    Q_PROPERTY(QColor accentColor READ accentColor NOTIFY changed FINAL)
    Q_PROPERTY(QColor accentTextColor READ accentTextColor NOTIFY changed FINAL)
    Q_PROPERTY(QFont font READ font NOTIFY changed FINAL)
    Q_PROPERTY(QFont titleFont READ titleFont NOTIFY changed FINAL)
    Q_PROPERTY(QFont buttonFont READ buttonFont NOTIFY changed FINAL)

public:
    explicit WindowLook(QQuickItem *window) : QObject(window), m_window(window) {}

    QColor panelColor() const { return m_panel; }
    QColor textColor() const { return m_text; }
    QColor buttonColor() const { return m_button; }
    QColor buttonTextColor() const { return m_buttonText; }
    QColor accentColor() const { return m_accent; }
    QColor accentTextColor() const { return m_accentText; }
    QFont font() const { return m_font; }
    QFont titleFont() const { return m_titleFont; }
    QFont buttonFont() const { return m_buttonFont; }

    /// Whether the window has moved to another QQuickWindow since its style was found.
    bool isStale() const { return m_searchedIn != m_window->window(); }
    /// Cheap unless it is stale. A program may load Controls at any time.
    void findStyle();

Q_SIGNALS:
    void changed();

private Q_SLOTS:
    void update();

private:
    void readPalette();
    void readTheme();
    void keepReadable();
    void readFonts();
    QColor ownColor(const char *role, const QColor &otherwise) const;

    QQuickItem *m_window;
    std::optional<const QQuickWindow *> m_searchedIn; // only compared
    ControlsStyle m_style = ControlsStyle::None;
    QQuickItem *m_control = nullptr; // inherits the style's font and palette, as no Item does
    QObject *m_theme = nullptr;      // `Material` or `Universal`
    QColor m_panel, m_text, m_button, m_buttonText, m_accent, m_accentText;
    QFont m_font, m_titleFont, m_buttonFont;
};

} // namespace touchstage
