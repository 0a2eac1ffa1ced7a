#pragma once

#include <QtCore/QHash>
#include <QtCore/QPointer>
#include <QtGui/QKeyEvent>

#include <functional>
#include <memory>

class QQuickItem;

namespace touchstage {

class Bridge;
class Passages;
class WindowHook;

/// Carries a window's keys to the routers of its Stages, and keeps shortcuts from what is blocked.
class KeyRelay : public QObject
{
public:
    explicit KeyRelay(WindowHook &hook) : m_hook(hook) {}

    void deliver(QKeyEvent &event);
    /// Qt is about to send the key to the item. Returns whether that ends its route.
    bool beforeItem(QQuickItem *item, const QKeyEvent &event);
    /// A modal has come or gone: the keys that are down get no repeats and no release.
    void interrupt();
    void forgetKeys() { m_down.clear(); }

    /// Qt is about to look for a shortcut for this key.
    void noteShortcutKey(const QKeyEvent &event);
    /// Returns whether to keep the event from its owner.
    bool filterShortcut(QObject *owner, const QShortcutEvent &event);

private:
    enum class Stroke { Live, Interrupted };
    using Bridges = QList<QPointer<Bridge>>;

    void notePress(const QKeyEvent &event);
    int codeOf(const QKeyEvent &event) const;
    void route(QKeyEvent &event, int code, const std::function<void()> &letQtDeliver);
    Bridges bridgesFor(const QQuickItem *focus) const;
    void sendToFocus();

    WindowHook &m_hook;
    Passages *m_passages = nullptr;
    QHash<int, Stroke> m_down;
    QHash<quint32, int> m_codes; // by scan code, as they were when the keys went down

    std::unique_ptr<QKeyEvent> m_shortcutKey;
    QList<const QObject *> m_refusedOwners;
    bool m_askingAgain = false;
};

} // namespace touchstage
