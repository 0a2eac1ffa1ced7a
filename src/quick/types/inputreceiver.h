#pragma once

#include "mirror/itemnode.h"
#include "values.h"

#include <touchstage/receiver.h>

#include <QtQml/QQmlParserStatus>

namespace touchstage {

/// What the listeners and the InputProcessor share: an object that stands for a core receiver.
class InputReceiver : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ANONYMOUS
    Q_PROPERTY(bool enabled READ isEnabled WRITE setEnabled NOTIFY enabledChanged FINAL)
    Q_PROPERTY(QQuickItem *parent READ parentItem NOTIFY parentChanged FINAL)

public:
    bool isEnabled() const { return receiver().isEnabled(); }
    void setEnabled(bool enabled);
    /// The item that it is declared in.
    QQuickItem *parentItem() const;

Q_SIGNALS:
    void enabledChanged();
    void parentChanged();

protected:
    /// The core's side of it, with Listener or Processor as the base.
    template<typename Base>
    class ReceiverAdapter;

    virtual Receiver &receiver() const = 0;
    virtual void hear(Event &event) = 0;
    virtual bool keepsPresses() const;

    void classBegin() override {}
    /// For componentComplete() of a listener: joins the Actor or the Stage that it is declared in.
    void joinParent();
    /// Sees to it that what it holds is canceled before QML destroys it.
    void watchDestruction();

private Q_SLOTS:
    void retire();

private:
    void receive(Event &event);

    bool m_watchesDestruction = false;
};

template<typename Base>
class InputReceiver::ReceiverAdapter : public Base, public Representative
{
public:
    explicit ReceiverAdapter(InputReceiver &owner) : m_owner(owner) {}

    void hear(Event &event) override { m_owner.receive(event); }
    QObject *represented() const override { return &m_owner; }
    bool preventsStealing() const override { return m_owner.keepsPresses(); }

private:
    InputReceiver &m_owner;
};

} // namespace touchstage
