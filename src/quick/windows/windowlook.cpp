#include "windowlook.h"

#include "items/frame.h"
#include "qt/attached.h"

#include <QtGui/QFontInfo>

#include <cmath>

namespace touchstage {

namespace {

// How a style that does not go by the palette names its colours.
struct ThemeNames
{
    Stock::Type type;
    const char *panel;
    const char *accent;
    int titleSize; // in pixels
};

ThemeNames themeNamesOf(ControlsStyle style)
{
    return style == ControlsStyle::Material
               ? ThemeNames{Stock::MaterialStyle, "dialogColor", "accentColor", 16}
               : ThemeNames{Stock::UniversalStyle, "chromeMediumLowColor", "accent", 20};
}

QObject *partOf(const QObject *object, const char *name)
{
    return object->property(name).value<QObject *>();
}

QColor colorOf(const QObject *object, const char *name)
{
    return object->property(name).value<QColor>();
}

bool isLight(const QColor &color)
{
    constexpr int lightestUnderWhite = 150;
    return qGray(color.rgb()) > lightestUnderWhite;
}

QColor inkOn(const QColor &color)
{
    return isLight(color) ? Qt::black : Qt::white;
}

// WCAG's relative luminance, with a plain gamma of 2.2.
qreal luminanceOf(const QColor &color)
{
    const auto linear = [](qreal channel) { return std::pow(channel, 2.2); };
    return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF())
           + 0.0722 * linear(color.blueF());
}

QColor paintedOver(const QColor &color, const QColor &ground)
{
    const auto mix = [alpha = color.alphaF()](float top, float bottom) {
        return alpha * top + (1 - alpha) * bottom;
    };
    return QColor::fromRgbF(mix(color.redF(), ground.redF()), mix(color.greenF(), ground.greenF()),
                            mix(color.blueF(), ground.blueF()));
}

// Nothing is known of what shows through a ground that is mostly transparent.
bool isReadable(const QColor &text, const QColor &ground)
{
    constexpr qreal leastContrast = 3;
    const qreal ink = luminanceOf(paintedOver(text, ground)) + 0.05;
    const qreal paper = luminanceOf(ground) + 0.05;
    return ground.alphaF() < 0.5 || std::max(ink, paper) >= leastContrast * std::min(ink, paper);
}

QColor faintShadeOf(QColor color)
{
    color.setAlphaF(0.09F);
    return color;
}

} // namespace

void WindowLook::findStyle()
{
    if (!isStale() && (m_style != ControlsStyle::None || !loadedType(Stock::Control)))
        return;
    m_searchedIn = m_window->window();
    m_style = styleAround(m_window);
    if (!m_control && (m_control = createBareControl(m_window))) {
        auto *holder = new Frame(m_window, m_window);
        holder->setVisible(false);
        m_control->setParent(holder);
        m_control->setParentItem(holder);
        connectToChange(m_control, "font", this, "update()");
        connectToChange(m_control, "palette", this, "update()");
    }
    m_window->disconnect(this);
    connectToChange(m_window, "palette", this, "update()");

    if (m_theme)
        std::exchange(m_theme, nullptr)->disconnect(this);
    if (m_style == ControlsStyle::Material || m_style == ControlsStyle::Universal) {
        const ThemeNames names = themeNamesOf(m_style);
        m_theme = attach(m_window, names.type);
        for (const char *name : {"theme", "accent", "foreground", "background"})
            connectToChange(m_theme, name, this, "update()");
    }
    update();
}

void WindowLook::update()
{
    const auto values = [this] {
        return std::tuple(m_panel, m_text, m_button, m_buttonText, m_accent, m_accentText, m_font,
                          m_titleFont, m_buttonFont);
    };
    const auto before = values();
    m_theme ? readTheme() : readPalette();
    keepReadable();
    readFonts();
    if (values() != before)
        Q_EMIT changed();
}

void WindowLook::readPalette()
{
    const QObject *palette = partOf(m_control ? m_control : m_window, "palette");
    m_panel = colorOf(palette, "window");
    m_text = colorOf(palette, "windowText");
    m_button = m_control ? colorOf(palette, "button") : faintShadeOf(m_text);
    m_buttonText = m_control ? colorOf(palette, "buttonText") : m_text;
    m_accent = colorOf(palette, "highlight");
    m_accentText = colorOf(palette, "highlightedText");
    // Basic's is black, on a deep blue.
    if (m_control && isLight(m_accentText) == isLight(m_accent))
        m_accentText = inkOn(m_accent);
}

void WindowLook::readTheme()
{
    const ThemeNames names = themeNamesOf(m_style);
    m_panel = ownColor("window", colorOf(m_theme, names.panel));
    m_text = ownColor("windowText", colorOf(m_theme, "foreground"));
    m_button = faintShadeOf(m_text);
    m_buttonText = m_text;
    m_accent = ownColor("highlight", colorOf(m_theme, names.accent));
    m_accentText = inkOn(m_accent);
}

// A style that paints with images has colours in its palette that do not go together.
void WindowLook::keepReadable()
{
    // Imagine's labels are dark, and its panels light, whatever the system's colours are.
    if (!isReadable(m_text, m_panel) && !m_theme && loadedType(Stock::ImagineStyle))
        m_panel = ownColor("window", inkOn(m_text));
    if (!isReadable(m_text, m_panel))
        m_text = inkOn(m_panel);
    if (!isReadable(m_buttonText, paintedOver(m_button, m_panel))) {
        m_button = faintShadeOf(m_text);
        m_buttonText = m_text;
    }
    if (const QColor ground = paintedOver(m_accent, m_panel); !isReadable(m_accentText, ground))
        m_accentText = isReadable(Qt::white, ground) ? Qt::white : Qt::black;
}

// A colour that is set in the window's own palette wins over the theme's.
QColor WindowLook::ownColor(const char *role, const QColor &otherwise) const
{
    const auto colorIn = [role](const QQuickItem *item) {
        return colorOf(partOf(partOf(item, "palette"), "active"), role);
    };
    const QQuickItem *parent = m_window->parentItem();
    return parent && colorIn(parent) != colorIn(m_window) ? colorIn(m_window) : otherwise;
}

void WindowLook::readFonts()
{
    if (!m_control) {
        m_font.setPixelSize(15);
        m_titleFont.setPixelSize(16);
        m_titleFont.setWeight(QFont::DemiBold);
        m_buttonFont.setPixelSize(15);
        m_buttonFont.setWeight(QFont::Medium);
        return;
    }
    m_font = m_titleFont = m_buttonFont = m_control->property("font").value<QFont>();
    if (m_style != ControlsStyle::Universal)
        m_titleFont.setBold(true);
    if (const int least = themeNamesOf(m_style).titleSize;
        m_theme && QFontInfo(m_font).pixelSize() < least)
        m_titleFont.setPixelSize(least);
}

} // namespace touchstage
