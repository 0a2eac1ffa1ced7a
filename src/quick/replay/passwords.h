#pragma once

#include <QtCore/QPointer>
#include <QtQuick/QQuickItem>

namespace touchstage {

/// Whether the user could see anything of the item's place. The item's own opacity does not count,
/// since a field may be transparent over boxes that stand for it.
bool isInSight(const QQuickItem *item);

/// The password fields that a window's input might go to.
class Passwords : public QObject
{
    Q_OBJECT

public:
    enum class Showing { None, Covered, Open };

    explicit Passwords(QQuickWindow &window) : m_window(window) {}

    /// Searches the window anew, since nothing tells when a field is made.
    void look();
    /// As of the last look.
    Showing showing() const { return m_showing; }
    /// Has a covered field count as open for as long as it stays covered.
    void noteKeypadOver(const QQuickItem *field) { m_underKeypad = field; }

Q_SIGNALS:
    /// For any field that a look has found, in any window, and for one that is marked as sensitive.
    void typedInto(const QQuickItem *field);

private Q_SLOTS:
    void noteText();

private:
    void lookInto(const QQuickItem *item);
    void watch(const QQuickItem *field);

    QQuickWindow &m_window;
    QList<QPointer<const QQuickItem>> m_watched;
    QPointer<const QQuickItem> m_underKeypad;
    Showing m_showing = Showing::None;
};

} // namespace touchstage
