#pragma once

#include <QtCore/QPointer>
#include <QtQuick/QQuickItem>

namespace touchstage {

/// Finds what is open for a delegate, and would act on whichever row that shows: dialogs, popups
/// and windows.
class Openings : public QObject
{
    Q_OBJECT

public:
    using List = QList<QPointer<QObject>>;

    /// Those that are declared in the item, or were made or opened for it. Null has none.
    static List in(QQuickItem *item);
    /// Runs the program's handlers.
    static void close(const List &openings);
    /// Returns whether the item has any. If so, closed() follows.
    bool watch(QQuickItem *item);

Q_SIGNALS:
    void closed();
};

} // namespace touchstage
