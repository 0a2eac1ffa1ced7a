#include "shortcutmap.h"

#include <QtGui/QGuiApplication>

// Qt Test's public header declares this too, but the library does not depend on Qt Test.
QT_BEGIN_NAMESPACE
// NOLINTNEXTLINE(readability-identifier-naming)
Q_GUI_EXPORT bool qt_sendShortcutOverrideEvent(QObject *receiver, ulong timestamp, int key,
                                               Qt::KeyboardModifiers modifiers, const QString &text,
                                               bool isAutoRepeat, ushort count);
QT_END_NAMESPACE

namespace touchstage {

namespace {

// Returns whether Qt has used the key up.
bool press(QKeyCombination key, bool isAutoRepeat = false)
{
    QObject nobody;
    return qt_sendShortcutOverrideEvent(&nobody, 0, key.key(), key.keyboardModifiers(), {},
                                        isAutoRepeat, 1);
}

// It takes Qt's events for shortcuts while it lives.
class Trial : public QObject
{
public:
    struct Hit
    {
        QObject *owner;
        QKeySequence keys;
        int id;
        bool isAmbiguous;
    };

    Trial() { QCoreApplication::instance()->installEventFilter(this); }
    ~Trial() override { QCoreApplication::instance()->removeEventFilter(this); }
    Q_DISABLE_COPY_MOVE(Trial)

    // Presses the keys until one fires a shortcut. Returns whether Qt was left waiting for more.
    bool run(const QKeySequence &keys)
    {
        const Qt::KeyboardModifiers held = QGuiApplication::keyboardModifiers();
        const qsizetype before = hits.size();
        int count = 0;
        while (count < keys.count() && hits.size() == before && press(keys[count]))
            ++count;
        // A key that no keyboard has ends any sequence, and is used up only if there was one.
        return press(QKeyCombination(held, Qt::Key(Qt::Key_unknown - 1))) && count == keys.count();
    }

    QList<Hit> hits;

protected:
    bool eventFilter(QObject *receiver, QEvent *event) override
    {
        if (event->type() != QEvent::Shortcut)
            return event->type() == QEvent::ShortcutOverride;
        const auto *hit = static_cast<QShortcutEvent *>(event);
        QT_WARNING_PUSH
        QT_WARNING_DISABLE_DEPRECATED
        hits.append({receiver, hit->key(), hit->shortcutId(), hit->isAmbiguous()});
        QT_WARNING_POP
        return true;
    }
};

} // namespace

QtMatch matchInQt(const QKeySequence &keys)
{
    Trial trial;
    QtMatch match;
    match.goesOn = trial.run(keys);
    // Rivals take turns. One round shows them all, and a second gives the first its turn back.
    const QList<Trial::Hit> &hits = trial.hits;
    qsizetype rivals = hits.size();
    if (rivals > 0 && hits.first().isAmbiguous) {
        for (trial.run(keys); hits.size() > rivals && hits.last().id != hits.first().id; ++rivals)
            trial.run(keys);
        for (qsizetype i = 1; i < rivals; ++i)
            trial.run(keys);
    }
    for (qsizetype i = 0; i < rivals; ++i) {
        if (hits[i].keys == keys)
            match.owners.append(hits[i].owner);
    }
    return match;
}

void fireInQt(const QKeySequence &keys, bool isAutoRepeat)
{
    for (int i = 0; i < keys.count(); ++i)
        press(keys[i], isAutoRepeat);
}

QList<QKeyCombination> readingsOf(const QKeyEvent &press)
{
    const auto key = Qt::Key(press.key());
    const Qt::KeyboardModifiers modifiers = press.modifiers() & ~Qt::KeypadModifier;
    QList<QKeyCombination> readings{press.keyCombination()};
    if (modifiers != press.modifiers())
        readings.append(QKeyCombination(modifiers, key));
    if (!modifiers.testFlag(Qt::ShiftModifier))
        return readings;
    // Shift makes a Backtab of Tab, and a layout may need it to type a symbol.
    if (key == Qt::Key_Backtab)
        readings.append(QKeyCombination(modifiers, Qt::Key_Tab));
    else if (key > Qt::Key_Space && key < Qt::Key_Escape && !QChar::isLetter(key))
        readings.append(QKeyCombination(modifiers & ~Qt::ShiftModifier, key));
    return readings;
}

} // namespace touchstage
