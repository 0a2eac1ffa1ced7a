#pragma once

#include "qt/rows/stockrow.h"

namespace touchstage {

class StageHost;

/// Cancels what is held in a stock view's delegate when a sort gives that delegate another row.
class SortGuard : public QObject
{
    Q_OBJECT

public:
    /// For an object in that item, which may be about to take a press.
    static void guardAround(QQuickItem *item);

private:
    struct Held
    {
        QPointer<QObject> holder;
        RememberedRow row;
    };

    explicit SortGuard(StageHost &host);
    void noteRows();
    void cancelMoved(const QList<Held> &held);

    StageHost &m_host;
};

} // namespace touchstage
