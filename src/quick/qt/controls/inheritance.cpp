#include "inheritance.h"

#include "controls.h"
#include "items/survives.h"
#include "qt/attached.h"

#include <QtCore/QTimer>
#include <QtGui/QFont>
#include <QtQml/QQmlProperty>

namespace touchstage {

namespace {

// The theme comes first, since the colours that are not set depend on it.
constexpr const char *styleProperties[] = {"theme",      "primary",    "accent",
                                           "foreground", "background", "path"};

} // namespace

class Inheritance : public QObject
{
    Q_OBJECT

public:
    explicit Inheritance(QQuickItem *container) : QObject(container), m_container(container)
    {
        connect(container, &QQuickItem::childrenChanged, this, &Inheritance::attachToChildren);
    }

    void follow(QQuickItem *from)
    {
        m_from = from;
        findSources();
    }

private Q_SLOTS:
    void findSources();
    // An ancestor also loses its parent in the middle of its destructor.
    void findSourcesSoon() { QTimer::singleShot(0, this, &Inheritance::findSources); }
    void copyPalette();
    void copyFont();
    void copyMirroring();
    void copyStyles();

private:
    void watch(QObject *source, const char *property, const char *slot);
    void addAncestor(QQuickItem *ancestor);
    void addStyle(Stock::Type type);
    void attachToChildren();
    void insertControl();

    QQuickItem *m_container;
    QPointer<QQuickItem> m_from;
    QPointer<QQuickItem> m_control;
    // The innermost come first.
    QList<QPointer<QObject>> m_fonts;
    QList<QPointer<QObject>> m_mirrorings;
    QList<std::pair<QPointer<QObject>, QObject *>> m_styles; // of `from` and of the container
    QList<Stock::Type> m_styleTypes;                         // those that the program has loaded
    QList<QMetaObject::Connection> m_connections;
    bool m_copyingStyles = false;
};

void Inheritance::watch(QObject *source, const char *property, const char *slot)
{
    m_connections.append(connectToChange(source, property, this, slot));
}

void Inheritance::findSources()
{
    for (const QMetaObject::Connection &connection : std::exchange(m_connections, {}))
        disconnect(connection);
    m_fonts.clear();
    m_mirrorings.clear();
    m_styles.clear();
    m_styleTypes.clear();
    if (!m_from)
        return;

    watch(m_from, "palette", "copyPalette()");
    // This one tells of an ancestor that is first mirrored later.
    attach(m_from, Stock::LayoutMirroringAttached);
    for (QQuickItem *ancestor = m_from; ancestor; ancestor = ancestor->parentItem())
        addAncestor(ancestor);
    // It is slow to learn that a type is not loaded, and no style comes without Control.
    if (loadedType(Stock::Control)) {
        std::copy_if(std::begin(Stock::styles), std::end(Stock::styles),
                     std::back_inserter(m_styleTypes), loadedType);
    }
    for (const Stock::Type type : std::as_const(m_styleTypes))
        addStyle(type);
    survives(
        this, [&] { insertControl(); }, [&] { copyPalette(); }, [&] { copyFont(); },
        [&] { copyMirroring(); }, [&] { copyStyles(); });
}

void Inheritance::addAncestor(QQuickItem *ancestor)
{
    m_connections.append(
        connect(ancestor, &QQuickItem::parentChanged, this, &Inheritance::findSourcesSoon));
    if (isA(ancestor, Stock::Control, Stock::Label, Stock::TextArea, Stock::TextField)) {
        m_fonts.append(ancestor);
        watch(ancestor, "font", "copyFont()");
        watch(ancestor, "locale", "copyFont()");
    }
    if (QObject *mirroring = findAttached(ancestor, Stock::LayoutMirroringAttached)) {
        m_mirrorings.append(mirroring);
        watch(mirroring, "enabled", "copyMirroring()");
        watch(mirroring, "childrenInherit", "copyMirroring()");
    }
}

// The container's own changes count too: it follows the window, which `from` may not.
void Inheritance::addStyle(Stock::Type type)
{
    QObject *source = attach(m_from, type);
    if (!source)
        return;
    QObject *copy = attach(m_container, type);
    m_styles.emplaceBack(source, copy);
    for (const char *name : styleProperties) {
        watch(source, name, "copyStyles()");
        watch(copy, name, "copyStyles()");
    }
}

// A style's attached object looks for its source anew only when its own item moves. With one on
// the item that moves, those inside it go along.
void Inheritance::attachToChildren()
{
    for (const Stock::Type type : std::as_const(m_styleTypes)) {
        const QList<QQuickItem *> children = m_container->childItems();
        for (QQuickItem *child : children)
            attach(child, type);
    }
}

void Inheritance::insertControl()
{
    if (m_control || m_fonts.isEmpty() || !m_container->parentItem())
        return;
    for (QQuickItem *item = m_from; item && !m_control; item = item->parentItem())
        m_control = createBareControl(item);
    if (!m_control)
        return;
    m_control->setParent(this);
    m_control->setParentItem(m_container->parentItem());
    m_control->stackAfter(m_container);
    m_container->setParentItem(m_control);
}

void Inheritance::copyPalette()
{
    if (m_from)
        m_container->setProperty("palette", m_from->property("palette"));
}

// A Control's font has the values that it inherits, but marks only its own as set.
void Inheritance::copyFont()
{
    if (!m_control)
        return;
    m_fonts.removeAll(nullptr);
    QFont font = m_fonts.isEmpty() ? QFont() : m_fonts.first()->property("font").value<QFont>();
    QVariant locale;
    for (const QPointer<QObject> &source : std::as_const(m_fonts)) {
        font.setResolveMask(font.resolveMask()
                            | source->property("font").value<QFont>().resolveMask());
        if (!locale.isValid() && isA(source, Stock::Control))
            locale = source->property("locale");
    }
    // No value resets a property.
    survives(
        this, [&] { m_control->setProperty("font", font); },
        [&] { m_control->setProperty("locale", locale); });
}

void Inheritance::copyMirroring()
{
    const auto passesOn = [](const QObject *mirroring) {
        return mirroring && mirroring->property("childrenInherit").toBool();
    };
    const auto source = std::find_if(m_mirrorings.cbegin(), m_mirrorings.cend(), passesOn);
    const QVariant enabled =
        source == m_mirrorings.cend() ? QVariant() : (*source)->property("enabled");
    QObject *copy = attach(m_container, Stock::LayoutMirroringAttached);
    copy->setProperty("childrenInherit", true);
    copy->setProperty("enabled", enabled);
}

// A style treats a colour that is set unlike one that is not, so only those that differ are set.
void Inheritance::copyStyles()
{
    if (std::exchange(m_copyingStyles, true))
        return;
    for (const auto &style : QList(m_styles)) {
        for (const char *name : styleProperties) {
            const auto differs = [&] {
                return style.first && style.first->property(name) != style.second->property(name);
            };
            const auto reset = [&] { QQmlProperty(style.second, QLatin1String(name)).reset(); };
            const auto set = [&] { style.second->setProperty(name, style.first->property(name)); };
            if ((differs() && !survives(this, reset)) || (differs() && !survives(this, set)))
                return;
        }
    }
    m_copyingStyles = false;
}

void inheritLooks(QQuickItem *container, QQuickItem *from)
{
    auto *known = container->findChild<Inheritance *>(QString(), Qt::FindDirectChildrenOnly);
    (known ? known : new Inheritance(container))->follow(from);
}

} // namespace touchstage

#include "inheritance.moc"
