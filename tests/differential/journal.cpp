#include "journal.h"

#include <QMetaProperty>

namespace touchstage::test {

namespace {

constexpr char watchedMark[] = "watchedByJournal";

// The first two go by the real clock, and the next two come of Qt's own search for an object's id,
// which reads properties. Rows are hidden in the order of their making, which varies.
bool isIncidental(const QByteArray &signal)
{
    return signal == "timeHeldChanged" || signal.endsWith("VelocityChanged")
           || signal == "paletteCreated" || signal == "currentSectionChanged"
           || signal.startsWith("visible");
}

// What the user has done or chosen, without the steps on the way.
bool isOutcome(const QByteArray &signal)
{
    static const QByteArrayList outcomes{"accepted",
                                         "activated",
                                         "checkedChanged",
                                         "clicked",
                                         "closed",
                                         "contentYChanged",
                                         "currentIndexChanged",
                                         "depthChanged",
                                         "doubleClicked",
                                         "editingFinished",
                                         "opened",
                                         "positionChanged",
                                         "textChanged",
                                         "triggered",
                                         "valueChanged"};
    return outcomes.contains(signal);
}

QString describePoint(const QVariant &point)
{
    const QMetaObject *type = point.metaType().metaObject();
    const auto field = [&](const char *name) {
        return type->property(type->indexOfProperty(name)).readOnGadget(point.constData());
    };
    const QPointF position = field("scenePosition").toPointF();
    return QString("%1,%2 pressure %3")
        .arg(position.x())
        .arg(position.y())
        .arg(field("pressure").toReal());
}

QString describeValue(const QVariant &value)
{
    if (value.metaType().name() == QByteArray("QQuickHandlerPoint"))
        return describePoint(value);
    if (value.metaType() == QMetaType::fromType<QVector2D>())
        return QDebug::toString(value.value<QVector2D>());
    return value.typeId() == QMetaType::Double ? QString::number(value.toDouble())
                                               : value.toString();
}

} // namespace

Journal::Journal(Screen &screen, Detail detail) : m_screen(screen), m_detail(detail)
{
    screen.rig().afterFrame = [this] {
        QSet<QObject *> visited;
        watchNewcomers(m_screen.root(), visited);
        watchNewcomers(m_screen.rig().window().contentItem(), visited);
        noteFocus();
    };
    screen.rig().frame();
}

void Journal::watchNewcomers(QObject *object, QSet<QObject *> &visited)
{
    if (visited.contains(object))
        return;
    visited.insert(object);
    if (qmlContext(object) && !object->objectName().isEmpty()
        && object->objectName().front().isLower() && object->objectName() != "attached"
        && !object->property(watchedMark).toBool()) {
        object->setProperty(watchedMark, true);
        const QMetaMethod slot =
            staticMetaObject.method(staticMetaObject.indexOfSlot("noteSignal()"));
        const QMetaObject *type = object->metaObject();
        for (int i = QObject::staticMetaObject.methodCount(); i < type->methodCount(); ++i) {
            const QMetaMethod method = type->method(i);
            const bool counts = m_detail == Detail::Outcomes ? isOutcome(method.name())
                                                             : !isIncidental(method.name());
            if (method.methodType() == QMetaMethod::Signal && counts)
                connect(object, method, this, slot, Qt::UniqueConnection);
        }
    }
    for (QObject *child : object->children())
        watchNewcomers(child, visited);
    if (const auto *item = qobject_cast<QQuickItem *>(object)) {
        const QList<QQuickItem *> children = item->childItems();
        for (QQuickItem *child : children)
            watchNewcomers(child, visited);
    }
}

void Journal::noteSignal()
{
    const QByteArray signal = sender()->metaObject()->method(senderSignalIndex()).name();
    const QByteArray property = signal.endsWith("Changed") ? signal.chopped(7) : QByteArray();
    const QString subject = sender()->objectName() + ": " + signal;
    const QString value = describeValue(sender()->property(property));
    if (m_detail == Detail::Outcomes && !property.isEmpty() && value.isEmpty())
        return; // a MouseArea's hover
    // Qt tells a HoverHandler of its point anew at each frame in which anything has changed.
    if (value.isEmpty() || std::exchange(m_values[subject], value) != value)
        m_screen.say(subject + ' ' + value);
}

void Journal::noteFocus()
{
    const QQuickItem *item = m_screen.rig().window().activeFocusItem();
    while (item && !item->property(watchedMark).toBool())
        item = item->parentItem();
    const QString focus = item ? item->objectName() : "nothing";
    if (std::exchange(m_focus, focus) != focus)
        m_screen.say("the focus is on " + focus);
}

} // namespace touchstage::test
