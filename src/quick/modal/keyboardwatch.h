#pragma once

#include <QtCore/QPointer>
#include <QtQuick/QQuickItem>

namespace touchstage {

/// Knows where a window's on-screen keyboard is, whether that is the platform's or the panel of Qt
/// Virtual Keyboard.
class KeyboardWatch : public QObject
{
    Q_OBJECT

public:
    explicit KeyboardWatch(QQuickWindow &window);

    /// Null unless it is visible. A program may show it even while Qt asks for no keyboard.
    QQuickItem *panel() const;
    /// The same, but null while Qt asks for no keyboard.
    QQuickItem *activePanel() const;
    /// Has the window searched again, since it may have been given a panel.
    void expectPanel() { m_isSearchDue = true; }
    bool isAt(QPointF scenePosition) const;
    /// How much of the item it covers from below.
    qreal overlapWith(const QQuickItem &item) const;

Q_SIGNALS:
    /// It may have come or gone, and the program's own bindings have had their turn.
    void toggled();
    /// The overlap may have changed.
    void moved();

private:
    void followInputMethod();

    QQuickWindow &m_window;
    mutable QList<QPointer<QQuickItem>> m_panels;
    mutable bool m_isSearchDue = true;
};

} // namespace touchstage
