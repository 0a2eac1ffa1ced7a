#pragma once

#include "types/inputreceiver.h"

#include <touchstage/dragsession.h>

namespace touchstage {

class DropListener : public touchstage::InputReceiver
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QStringList keys READ keys WRITE setKeys NOTIFY keysChanged FINAL)
    Q_PROPERTY(bool containsDrag READ containsDrag NOTIFY containsDragChanged FINAL)

public:
    QStringList keys() const { return m_adapter.keys; }
    void setKeys(const QStringList &keys);
    bool containsDrag() const { return m_adapter.containsDrag(); }

Q_SIGNALS:
    void keysChanged();
    void containsDragChanged();
    void entered(const touchstage::EventValue &event);
    void moved(const touchstage::EventValue &event);
    void exited(const touchstage::EventValue &event);
    void dropped(const touchstage::EventValue &event);

protected:
    Receiver &receiver() const override { return m_adapter; }
    void componentComplete() override { joinParent(); }

private:
    class Adapter : public ReceiverAdapter<DropTarget, DropListener>
    {
    public:
        using ReceiverAdapter::ReceiverAdapter;

    protected:
        void report(Report report, const QVariant &payload, Event &event) override;
    };

    void announceContainsDrag();

    mutable Adapter m_adapter{*this};
    bool m_containedDrag = false;
};

} // namespace touchstage
