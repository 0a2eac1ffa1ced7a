#pragma once

#include <touchstage/multiplexer.h>

#include <QtQuick/QQuickItem>

#include <functional>

namespace touchstage {

/// Notices a tap beside a dialog that is not modal. The tap goes on to whatever is there.
class OutsideTap : public Processor
{
public:
    OutsideTap(QQuickItem *dialog, std::function<void()> tapped);

    void hear(Event &event) override;
    bool mayTakePresses() const override { return false; }

private:
    bool isOutside(QPointF stagePoint) const;

    QQuickItem *m_dialog;
    std::function<void()> m_tapped;
    QList<int> m_fingers; // those that have come down outside
};

} // namespace touchstage
