#pragma once

#include "rowdelegate.h"

#include <QtCore/QPointer>
#include <QtCore/QSet>
#include <QtQuick/QQuickItem>

namespace touchstage {

/// Finds what is open for a delegate, and would act on whichever row that shows: dialogs, popups
/// and windows.
class Openings : public QObject
{
    Q_OBJECT

public:
    using List = QList<QPointer<QObject>>;

    /// Rules out most delegates without a search, by what is open when it is made.
    class Sieve
    {
    public:
        explicit Sieve(const Openings &openings);
        bool mayHaveAny(RowDelegate &delegate) const;

    private:
        QSet<QQuickItem *> m_aroundOpen;
        qint64 m_additions;
    };

    explicit Openings(const QQuickItem &view);

    /// Those that are declared in the item, or were made or opened for it. Null has none.
    static List in(QQuickItem *item);
    /// Only its dialogs, drags and popups, which are found without a walk over the item.
    static List dialogsOf(QQuickItem *item);
    /// Runs the program's handlers.
    static void close(const List &openings);
    /// Returns whether the item has any. If so, closed() follows.
    bool watch(QQuickItem *item);

Q_SIGNALS:
    void closed();

private:
    void noteChildOf(const QObject *parent);

    const QQuickItem &m_view;
    qint64 m_additions = 0; // of objects to anything in a delegate
};

} // namespace touchstage
