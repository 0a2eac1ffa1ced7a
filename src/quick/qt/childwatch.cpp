#include "childwatch.h"

#include <QtCore/QCoreApplication>
#include <QtCore/QPointer>

namespace touchstage {

ChildWatch::ChildWatch() : QObject(QCoreApplication::instance())
{
    parent()->installEventFilter(this);
}

const ChildWatch *ChildWatch::instance()
{
    static QPointer<ChildWatch> watch;
    if (!watch)
        watch = new ChildWatch;
    return watch;
}

bool ChildWatch::eventFilter(QObject *receiver, QEvent *event)
{
    if (event->type() == QEvent::ChildAdded)
        Q_EMIT childAdded(receiver, static_cast<QChildEvent *>(event)->child());
    return false;
}

} // namespace touchstage
