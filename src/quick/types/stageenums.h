#pragma once

#include <QtQml/qqmlregistration.h>
#include <QtQuick/QQuickItem>

namespace touchstage {

/// The enums that QML finds on Stage, for the types that Stage itself depends on.
class StageEnums : public QQuickItem
{
    Q_OBJECT
    QML_ANONYMOUS

public:
    /// The core's enum of this name, which moc does not see.
    enum CancelReason { NotCanceled, ModalOpened, Removed, Stolen, System, Requested };
    Q_ENUM(CancelReason)
};

} // namespace touchstage
