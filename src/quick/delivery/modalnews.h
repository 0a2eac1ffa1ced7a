#pragma once

#include <QtCore/QObject>

namespace touchstage {

/// Says when any Stage's modals have changed.
class ModalNews : public QObject
{
    Q_OBJECT

public:
    static ModalNews &instance();

Q_SIGNALS:
    void changed();
};

} // namespace touchstage
