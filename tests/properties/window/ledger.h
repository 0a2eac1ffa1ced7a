#pragma once

#include "step.h"

#include <QtCore/QPointer>
#include <QtQuick/QQuickItem>

#include <functional>
#include <map>
#include <set>

/// Hears from every handler of the scene, and notes the first promise that is broken.
///
/// A receiver is known by a serial number, since QML has no name left for one that is going.
class Ledger : public QObject
{
    Q_OBJECT
    /// While it is, no receiver takes anything but the witnesses.
    Q_PROPERTY(bool quiet MEMBER quiet)

public:
    /// Returns the serial number. `item` says where the receiver is; a processor has none.
    Q_INVOKABLE int enrol(const QString &name, QQuickItem *item);
    Q_INVOKABLE void strike(int serial);

    Q_INVOKABLE void took(int serial, int pointId, int deviceType);
    Q_INVOKABLE void moved(int serial, int pointId);
    Q_INVOKABLE void released(int serial, int pointId);
    Q_INVOKABLE void canceled(int serial, int pointId, int reason);
    Q_INVOKABLE void tookKey(int serial, int key);
    Q_INVOKABLE void keyEnded(int serial, int key);
    Q_INVOKABLE void stockTookKey(QQuickItem *item, int key);
    Q_INVOKABLE void stockKeyEnded(QQuickItem *item, int key);
    /// The key is about to go down anew.
    void beginKey(int key);
    /// A window knows nothing of the keys that went down in another, with or without a Stage.
    void noteChangeOfWindow();
    /// What moves while it is true is no reaction to input.
    Q_INVOKABLE bool isAnimating() const { return animates(); }
    /// To any other input.
    Q_INVOKABLE void reacted(int serial, const QString &how);
    Q_INVOKABLE void stockReacted(QQuickItem *item, const QString &how);

    /// A gesture, or a drag's stay over a target. `finger` names the one that it has won, if any.
    Q_INVOKABLE void began(int serial, const QString &gesture, const QString &finger = {});
    /// A cancel may also come for a finger that had made no gesture.
    Q_INVOKABLE void ended(int serial, const QString &gesture, bool isCancel = false);
    /// A click or a long press, which has no duration.
    Q_INVOKABLE void recognised(int serial, const QString &gesture, const QString &finger);

    /// Returns the ticket to hand in when the Promise resolves.
    Q_INVOKABLE int asked(QQuickItem *dialog);
    Q_INVOKABLE void resolved(int ticket);

    /// Each handler calls one of these, to do the step that waits for it.
    Q_INVOKABLE void inOurHandler() { onHandler(Step::Moment::InOurHandler); }
    Q_INVOKABLE void inStockHandler() { onHandler(Step::Moment::InStockHandler); }

    /// From now on, nothing beneath these may react for as long as they stay visible.
    void setModals(const QList<QQuickItem *> &modals);
    /// The program is about to hide or move what may be a modal.
    Q_INVOKABLE void forgetModals() { setModals({}); }
    /// Between events: every hold has a live holder, and a finger that is down.
    void checkHolds(const QQuickWindow *window, const std::map<int, int> &downByDeviceType);
    /// Between events: nobody holds a key beneath a modal, and nobody of ours one that is up.
    void checkKeys(const std::set<int> &down);
    /// With every finger and key up.
    void checkGesturesAreOver();
    void checkPromises();
    /// What is deleted from C++ is owed no cancel, and a dead engine resolves nothing.
    void forgiveDebts();

    void fail(const QString &fault);
    QString fault() const { return m_fault; }
    quint64 callbacks() const { return m_callbacks; }

    std::function<void(Step::Moment)> onHandler;
    std::function<bool()> animates;
    bool quiet = false;

private:
    struct Receiver
    {
        QString name;
        QPointer<QQuickItem> item;
        bool hasItem = false;
        std::map<int, int> presses; // the device type of each point
        std::set<int> keys;
        std::multimap<QString, QString> gestures = {}; // each with its finger
    };

    /// What an item or a receiver has heard of a key since that last went down.
    struct Keystroke
    {
        QPointer<QQuickItem> stockItem;
        bool hasEnded = false;
        bool hasChangedWindows = false;
    };

    Receiver &hear(int serial, const char *what, int id);
    void noteKeyDown(int key, quintptr who, const QString &name, QQuickItem *stockItem);
    void noteKeyUp(int key, quintptr who, const QString &name);
    QQuickItem *modalOver(const QQuickItem *item) const;
    void checkUncovered(const QQuickItem *item, const QString &deed);

    std::map<int, Receiver> m_receivers;
    std::map<int, std::map<quintptr, Keystroke>> m_keystrokes; // by key, then by item or serial
    std::set<int> m_struck;
    std::map<int, QPointer<QQuickItem>> m_promises;
    QList<QPointer<QQuickItem>> m_modals;
    QString m_fault;
    int m_serial = 0;
    quint64 m_callbacks = 0;
};
