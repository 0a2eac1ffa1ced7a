#include "takers.h"

#include "explain/ids.h"
#include "explain/routereport.h"
#include "input/windowinput.h"
#include "types/stage.h"

#include <QtQml/QQmlContext>

namespace touchstage {

namespace {

// Returns whether it has an id or an objectName.
bool appendLabel(QString &name, QObject &object)
{
    const QString id = ownIdOf(object);
    const QString objectName = object.objectName();
    if (!id.isEmpty())
        name.append(u' ').append(id);
    if (!objectName.isEmpty() && objectName != id)
        name.append(u" \"").append(objectName).append(u'"');
    return !id.isEmpty() || !objectName.isEmpty();
}

// Says which of its kind it is, and in what. Only what is inside its own file's root counts, so
// that the name is the same in a test.
void appendPlace(QString &name, const QObject &object, const QQmlContext &context)
{
    constexpr int mostSiblings = 100;
    QObject *outer = object.parent();
    if (outer && outer->children().size() <= mostSiblings) {
        const QObjectList &all = outer->children();
        const QLatin1String type = bareTypeOf(object);
        const auto before = std::count_if(
            all.begin(), std::find(all.begin(), all.end(), &object),
            [type](const QObject *sibling) { return sibling && bareTypeOf(*sibling) == type; });
        if (before > 0)
            name.append(u" no. ").append(QString::number(before + 1));
    }
    for (; outer; outer = outer->parent()) {
        const QQmlContext *its = qmlContext(outer);
        if ((its && its != &context) || outer == context.contextObject())
            break;
        if (QString label; its && appendLabel(label, *outer)) {
            name.append(u" in").append(label);
            break;
        }
    }
}

// Most delegates have it as a property, which is the quicker to read.
QVariant indexIn(const QQmlContext &context)
{
    const QObject *root = context.contextObject();
    const QVariant own = root ? root->property("index") : QVariant();
    return own.isValid() ? own : context.contextProperty(QStringLiteral("index"));
}

QString stableNameOf(QObject &object)
{
    if (qobject_cast<const Stage *>(&object))
        return QStringLiteral("Stage"); // often a file's root, which a test gives another id
    constexpr int usualLength = 48;
    QString name;
    name.reserve(usualLength);
    name += bareTypeOf(object);
    const bool isNamed = appendLabel(name, object);
    const QQmlContext *context = qmlContext(&object);
    if (!context || !context->isValid())
        return name;
    const QVariant row = indexIn(*context);
    if (row.typeId() == QMetaType::Int)
        name.append(u'[').append(QString::number(row.toInt())).append(u']');
    else if (!isNamed)
        appendPlace(name, object, *context);
    return name;
}

Taker takerFor(QObject *object)
{
    return {object, object ? stableNameOf(*object) : describe(nullptr)};
}

} // namespace

// Processors and layers may hold a press beside the item that took it.
Taker takerOf(WindowInput &input, int touchId)
{
    if (QObject *stock = input.presses().stockHolderOf(touchId))
        return takerFor(declaredObjectOf(stock));
    const Receiver *chosen = nullptr;
    const StageHost *home = nullptr;
    for (const QPointer<StageHost> &host : input.stages().hosts()) {
        for (const Receiver *holder : host->router().holders(touchId)) {
            if (!chosen || (holder->node() && !chosen->node())) {
                chosen = holder;
                home = host;
            }
        }
    }
    if (!chosen)
        return {nullptr, QStringLiteral("nobody")};
    if (auto *actor = qobject_cast<Actor *>(itemOf(chosen->node())))
        return takerFor(actor); // as below, but sooner
    return takerFor(objectOf(static_cast<Stage *>(home->stage())->modals(), chosen));
}

Taker takerOf(QQuickWindow &window, int touchId)
{
    return takerOf(WindowInput::of(window), touchId);
}

bool isBlockedIn(const QQuickWindow &window, QObject *object)
{
    const WindowStack *stages = WindowStack::find(&window);
    return stages && stages->isBlocked(object);
}

} // namespace touchstage
