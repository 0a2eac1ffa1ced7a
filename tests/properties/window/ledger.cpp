#include "ledger.h"

#include "oracle.h"

#include <QtCore/QLoggingCategory>

namespace {

Q_LOGGING_CATEGORY(entries, "touchstage.test.ledger", QtWarningMsg)

} // namespace

int Ledger::enrol(const QString &name, QQuickItem *item)
{
    m_receivers[++m_serial] = {name, item, item != nullptr, {}, {}};
    return m_serial;
}

// Its last cancels may still be to come.
void Ledger::strike(int serial)
{
    m_struck.insert(serial);
}

Ledger::Receiver &Ledger::hear(int serial, const char *what, int id)
{
    ++m_callbacks;
    if (!m_receivers.count(serial))
        fail(QString("a receiver that was destroyed has %1 %2").arg(what).arg(id));
    Receiver &receiver = m_receivers[serial];
    qCDebug(entries).noquote() << "     " << receiver.name << what << id;
    return receiver;
}

void Ledger::took(int serial, int pointId, int deviceType)
{
    Receiver &receiver = hear(serial, "taken", pointId);
    if (!receiver.presses.emplace(pointId, deviceType).second)
        fail(receiver.name + " got a press that it held already");
}

void Ledger::moved(int serial, int pointId)
{
    const Receiver &receiver = hear(serial, "moved", pointId);
    if (!receiver.presses.count(pointId))
        fail(receiver.name + " got a move without the press");
    checkUncovered(receiver.item, "heard a move");
}

void Ledger::released(int serial, int pointId)
{
    Receiver &receiver = hear(serial, "released", pointId);
    if (!receiver.presses.erase(pointId))
        fail(receiver.name + " got a release without the press");
    checkUncovered(receiver.item, "heard a release");
}

void Ledger::canceled(int serial, int pointId, int reason)
{
    Receiver &receiver = hear(serial, "canceled", pointId);
    if (!receiver.presses.erase(pointId))
        fail(receiver.name + " got a cancel without the press");
    if (reason == 0)
        fail(receiver.name + " got a cancel without a reason");
}

void Ledger::tookKey(int serial, int key)
{
    Receiver &receiver = hear(serial, "taken key", key);
    receiver.keys.insert(key);
    noteKeyDown(key, serial, receiver.name, nullptr);
}

void Ledger::keyEnded(int serial, int key)
{
    Receiver &receiver = hear(serial, "ended key", key);
    receiver.keys.erase(key);
    noteKeyUp(key, serial, receiver.name);
}

void Ledger::stockTookKey(QQuickItem *item, int key)
{
    stockReacted(item, QString("heard key %1").arg(key));
    noteKeyDown(key, quintptr(item), nameOf(item), item);
}

// Beneath a modal it may hear the one release that stands for a cancel.
void Ledger::stockKeyEnded(QQuickItem *item, int key)
{
    qCDebug(entries).noquote() << "     " << nameOf(item) << "ended key" << key;
    if (!m_keystrokes[key].count(quintptr(item)))
        stockReacted(item, QString("heard the release of key %1").arg(key));
    noteKeyUp(key, quintptr(item), nameOf(item));
}

void Ledger::beginKey(int key)
{
    m_keystrokes.erase(key);
}

void Ledger::noteChangeOfWindow()
{
    for (auto &[key, keystrokes] : m_keystrokes) {
        for (auto &[who, keystroke] : keystrokes)
            keystroke.hasChangedWindows = !keystroke.stockItem.isNull();
    }
}

void Ledger::noteKeyDown(int key, quintptr who, const QString &name, QQuickItem *stockItem)
{
    Keystroke &keystroke = m_keystrokes[key][who];
    // A new item may have the address of one that is gone.
    if (keystroke.stockItem != stockItem)
        keystroke = {stockItem};
    if (keystroke.hasEnded && !keystroke.hasChangedWindows)
        fail(name + " heard a key repeat after its end");
}

void Ledger::noteKeyUp(int key, quintptr who, const QString &name)
{
    const auto entry = m_keystrokes[key].find(who);
    if (entry != m_keystrokes[key].end() && std::exchange(entry->second.hasEnded, true)
        && !entry->second.hasChangedWindows)
        fail(name + " heard a key end twice");
}

void Ledger::reacted(int serial, const QString &how)
{
    checkUncovered(hear(serial, qPrintable(how), 0).item, how);
}

void Ledger::recognised(int serial, const QString &gesture, const QString &finger)
{
    const Receiver &receiver = hear(serial, qPrintable(gesture), 0);
    checkUncovered(receiver.item, "recognised " + gesture);
    for (const auto &[otherSerial, other] : m_receivers) {
        for (const auto &[otherGesture, otherFinger] : other.gestures) {
            if (!finger.isEmpty() && otherFinger == finger)
                fail(QString("%1's %2 has the finger of %3's %4")
                         .arg(receiver.name, gesture, other.name, otherGesture));
        }
    }
}

void Ledger::began(int serial, const QString &gesture, const QString &finger)
{
    recognised(serial, gesture, finger);
    m_receivers[serial].gestures.emplace(gesture, finger);
}

void Ledger::ended(int serial, const QString &gesture, bool isCancel)
{
    Receiver &receiver = hear(serial, qPrintable("ended " + gesture), 0);
    if (const auto open = receiver.gestures.find(gesture); open != receiver.gestures.end())
        receiver.gestures.erase(open);
    else if (!isCancel)
        fail(receiver.name + " ended a " + gesture + " that had not begun");
}

void Ledger::stockReacted(QQuickItem *item, const QString &how)
{
    ++m_callbacks;
    qCDebug(entries).noquote() << "     " << nameOf(item) << how;
    checkUncovered(item, how);
}

// Modals

void Ledger::setModals(const QList<QQuickItem *> &modals)
{
    for (const QPointer<QQuickItem> &modal : std::exchange(m_modals, {})) {
        if (modal)
            modal->disconnect(this);
        if (modal && modal->parentItem())
            modal->parentItem()->disconnect(this);
    }
    for (QQuickItem *modal : modals) {
        m_modals.append(modal);
        const auto forget = [this, modal] { m_modals.removeAll(modal); };
        connect(modal, &QQuickItem::visibleChanged, this, forget);
        connect(modal, &QQuickItem::parentChanged, this, forget);
        connect(modal->parentItem(), &QQuickItem::enabledChanged, this, forget);
    }
}

QQuickItem *Ledger::modalOver(const QQuickItem *item) const
{
    const auto over = std::find_if(m_modals.begin(), m_modals.end(), [item](QQuickItem *modal) {
        return item && modal && modal->isVisible() && modal->property("modal").toBool()
               && isPaintedBeneath(item, modal);
    });
    return over == m_modals.end() ? nullptr : over->data();
}

void Ledger::checkUncovered(const QQuickItem *item, const QString &deed)
{
    if (const QQuickItem *modal = modalOver(item))
        fail(QString("%1 %2 beneath %3").arg(nameOf(item), deed, nameOf(modal)));
}

// Promises

int Ledger::asked(QQuickItem *dialog)
{
    m_promises[++m_serial] = dialog;
    return m_serial;
}

void Ledger::resolved(int ticket)
{
    if (!m_promises.erase(ticket))
        fail("a Promise was resolved twice");
}

void Ledger::checkPromises()
{
    for (const auto &[ticket, dialog] : m_promises) {
        // One that was asked while nobody could see it is waiting.
        const auto *owner = dialog ? dialog->property("owner").value<QQuickItem *>() : nullptr;
        const bool isUnseen = dialog && (!dialog->window() || (owner && !owner->isVisible()));
        if (!dialog || (!dialog->isVisible() && !isUnseen))
            fail(nameOf(dialog) + " is gone, and its Promise is not resolved");
    }
}

// Holds

void Ledger::checkHolds(const QQuickWindow *window, const std::map<int, int> &downByDeviceType)
{
    std::map<int, std::set<int>> held;
    for (const auto &[serial, receiver] : m_receivers) {
        if (receiver.presses.empty())
            continue;
        const QQuickItem *item = receiver.item;
        const bool isLive =
            item && item->isVisible() && item->isEnabled() && item->window() == window;
        if (m_struck.count(serial) || (receiver.hasItem && !isLive))
            fail(receiver.name + " was removed, and its press has not ended");
        checkUncovered(item, "holds a press");
        for (const auto &[pointId, deviceType] : receiver.presses) {
            held[deviceType].insert(pointId);
            if (int(held[deviceType].size()) > downByDeviceType.at(deviceType))
                fail(receiver.name + " holds a press whose finger is up");
        }
    }
    for (const int serial : std::exchange(m_struck, {})) {
        if (!m_receivers[serial].keys.empty())
            fail(m_receivers[serial].name + " was destroyed, and its key has not ended");
        if (!m_receivers[serial].gestures.empty())
            fail(m_receivers[serial].name + " was destroyed, and its "
                 + m_receivers[serial].gestures.begin()->first + " has not ended");
        m_receivers.erase(serial);
    }
}

// A stock item that has lost the focus to another misses the release, as it does in plain Qt.
void Ledger::checkKeys(const std::set<int> &down)
{
    for (const auto &[serial, receiver] : m_receivers) {
        if (!std::includes(down.begin(), down.end(), receiver.keys.begin(), receiver.keys.end()))
            fail(receiver.name + " holds a key that is up");
        if (!receiver.keys.empty())
            checkUncovered(receiver.item, "holds a key");
    }
    for (const int key : down) {
        for (const auto &[who, keystroke] : m_keystrokes[key]) {
            if (!keystroke.hasEnded && !keystroke.hasChangedWindows)
                checkUncovered(keystroke.stockItem, "holds a key");
        }
    }
}

void Ledger::checkGesturesAreOver()
{
    for (const auto &[serial, receiver] : m_receivers) {
        if (!receiver.gestures.empty())
            fail(receiver.name + "'s " + receiver.gestures.begin()->first + " has not ended");
    }
}

void Ledger::forgiveDebts()
{
    m_receivers.clear();
    m_keystrokes.clear();
    m_struck.clear();
    m_promises.clear();
}

void Ledger::fail(const QString &fault)
{
    qCDebug(entries).noquote() << "FAULT" << fault;
    if (m_fault.isEmpty())
        m_fault = fault;
}
