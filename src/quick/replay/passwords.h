#pragma once

#include <QtCore/QPointer>
#include <QtCore/QSet>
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
    enum class Typing { ByKey, AllAtOnce, Cleared };

    explicit Passwords(QQuickWindow &window);

    /// Brings showing() up to date. It searches only the items that are new since the last look.
    void look();
    bool hasNewItems() const { return !m_changed.isEmpty(); }
    /// As of the last look.
    Showing showing() const { return m_showing; }
    /// Has a covered field count as open for as long as it stays covered.
    void noteKeypadOver(const QQuickItem *field) { m_underKeypad = field; }
    /// Does the same for a field that a modal covers now.
    void noteKeypadInModal();

Q_SIGNALS:
    /// For any field that a look has found, in any window, and for one that is marked as sensitive.
    void typedInto(const QQuickItem *field, touchstage::Passwords::Typing typing);

private Q_SLOTS:
    void noteText();
    void noteLoad();

private:
    using Items = QSet<const QQuickItem *>;

    bool learn(const QQuickItem *item);
    void learnOwnedBy(const QObject *owner);
    void noteChildren(const QQuickItem *item);
    void noteObject(const QObject *parent, const QObject *child);
    void search(const QQuickItem *item);
    Showing showingOf(const QQuickItem *field);
    bool isCovered(const QQuickItem *field);
    void watch(const QQuickItem *field);

    QQuickWindow &m_window;
    Items m_known;
    Items m_changed; // the known items that the next look has to search
    Items m_fields;  // the known items that take text, which may become passwords at any time
    Items m_bare;    // the fields that nothing was painted over
    QPointer<const QQuickItem> m_hider;          // the latest item to be found painted over a field
    QHash<const QObject *, qsizetype> m_lengths; // of the fields whose text is watched
    QPointer<const QQuickItem> m_underKeypad;
    Showing m_showing = Showing::None;
};

} // namespace touchstage
