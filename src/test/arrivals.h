#pragma once

#include <touchstage/receiver.h>

#include <QtCore/QPointer>
#include <QtQuick/QQuickItem>

#include <memory>

namespace touchstage {

/// Notes which input comes to an item, to the items inside it, or to their handlers. The modals
/// and Foregrounds of a Stage inside it do not count.
class Arrivals : public QObject
{
    Q_OBJECT

public:
    /// A press also hovers, so each is told apart.
    enum Channel { Press = 1, Hover = 2, Wheel = 4, Key = 8 };

    /// `popups` count as inside the item.
    Arrivals(QQuickItem *item, const QList<QQuickItem *> &popups);
    ~Arrivals() override;

    bool has(Channel channel) const { return m_channels & channel; }
    void clear() { m_channels = 0; }
    /// The item, and then some of those inside it that take input.
    const QList<QPointer<QQuickItem>> &targets() const { return m_targets; }

protected:
    bool eventFilter(QObject *receiver, QEvent *event) override;

private Q_SLOTS:
    void notePress() { m_channels |= Press; }
    void noteWheel() { m_channels |= Wheel; }
    void noteHover();

private:
    class ActorWatch;

    void watch(QQuickItem *item, const Node *heardNode);
    void watchHandler(QObject *handler);
    void connectByName(const QObject *sender, const char *signal, const char *slot);

    QList<QPointer<QQuickItem>> m_targets;
    std::vector<std::unique_ptr<ActorWatch>> m_actorWatches;
    int m_channels = 0;
};

/// Whether it is where modals, Foregrounds or open popups are kept.
bool holdsDialogs(const QQuickItem *item);
/// Whether it is one of the items that a Stage is made of, which users never see.
bool isStructure(const QQuickItem *item);
/// Whether a press on the item could do anything.
bool takesPresses(const QQuickItem *item);

} // namespace touchstage
