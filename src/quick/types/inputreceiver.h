#pragma once

#include "mirror/itemnode.h"
#include "values.h"

#include <touchstage/receiver.h>

#include <QtQml/QQmlParserStatus>

namespace touchstage {

/// A receiver of the core that works for a QML object.
template<typename Base, typename Owner>
class ReceiverAdapter : public Base, public Representative
{
public:
    template<typename... Arguments>
    explicit ReceiverAdapter(Owner &owner, Arguments... arguments)
        : Base(arguments...), m_owner(owner)
    {
    }

    QObject *represented() const override { return &m_owner; }

protected:
    Owner &m_owner;
};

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
    virtual Receiver &receiver() const = 0;
    /// QML is about to destroy it. Its handlers still run, and what it holds is canceled next.
    virtual void aboutToRetire() {}

    void classBegin() override {}
    /// For componentComplete() of a listener: joins the Actor or the Stage that it is declared in.
    void joinParent();
    /// Sees to it that what it holds is canceled before QML destroys it.
    void watchDestruction();
    /// Does so if it may come to hold something by this event.
    void prepareFor(const Event &event);

private Q_SLOTS:
    void retire();

private:
    bool m_watchesDestruction = false;
};

} // namespace touchstage
