#include "scenereplay.h"

#include <touchstage/route.h>

using namespace touchstage;

namespace {

/// In the order of EventType.
const QStringList typeNames{"touchDown",  "touchDragged", "touchUp", "touchCancel",
                            "mouseMoved", "enter",        "exit",    "scrolled",
                            "keyDown",    "keyUp",        "keyTyped"};

Touchable touchableOf(const QJsonValue &name)
{
    if (name == "disabled")
        return Touchable::Disabled;
    return name == "childrenOnly" ? Touchable::ChildrenOnly : Touchable::Enabled;
}

QPointF positionOf(const QJsonValue &object)
{
    return {object["x"].toDouble(), object["y"].toDouble()};
}

Key keyOf(const QJsonValue &letter)
{
    const QString text = letter.toString();
    return {text.front().toUpper().unicode(), text};
}

std::optional<WindowOptions> windowOf(const QJsonValue &window)
{
    if (!window.isObject())
        return {};
    WindowOptions options;
    options.movable = window["movable"].toBool();
    options.resizable = window["resizable"].toBool();
    options.keepWithinStage = window["keepWithinStage"].toBool();
    options.titleBarHeight = window["titleHeight"].toDouble();
    options.resizeBorder = window["resizeBorder"].toDouble(8);
    options.minimumSize = {window["minW"].toDouble(), window["minH"].toDouble()};
    return options;
}

} // namespace

QJsonValue SceneReplay::idOrNull(const QString &id)
{
    return id.isEmpty() ? QJsonValue() : id;
}

EventType SceneReplay::typeNamed(const QString &name)
{
    return EventType(typeNames.indexOf(name));
}

QStringList SceneReplay::heard(const Call &call)
{
    // libgdx has no such event: it leaves a key's taker waiting for ever.
    if (call.type == EventType::KeyUp && call.cancelReason != CancelReason::NotCanceled)
        return {};

    const QString &type = typeNames[int(call.type)];
    QJsonArray entry{call.listener, type, call.target};
    if (call.type == EventType::TouchCanceled) {
        entry << QJsonValue() << QJsonValue() << call.pointer;
        m_reasons << nameOf(call.cancelReason);
    } else if (!type.startsWith("key")) {
        entry << call.local.x() << call.local.y();
    }
    if (call.type == EventType::Entered || call.type == EventType::Exited)
        entry << idOrNull(call.related);
    m_calls.append(entry);

    QStringList verdicts;
    const QString results = m_results.value(call.listener).value(type).toString();
    for (const QString &result : results.split('+', Qt::SkipEmptyParts)) {
        if (result.startsWith("remove:"))
            remove(result.section(':', 1));
        else if (result.startsWith("show:"))
            setVisible(result.section(':', 1), true);
        else if (result == "cancelTouchFocus")
            cancelTouches();
        else if (result != "declineFocus") // We have one way to handle a press, and it holds.
            verdicts << (result == "mark" ? "handle" : result);
    }
    return verdicts;
}

void SceneReplay::build(const QJsonObject &scenario)
{
    buildInside("root", scenario["listeners"].toArray(), scenario["actors"].toArray());
}

void SceneReplay::buildInside(const QString &parent, const QJsonArray &listeners,
                              const QJsonArray &actors)
{
    for (const QJsonValue listener : listeners) {
        const QString id = listener["id"].toString();
        m_results[id] = listener["on"].toObject();
        addListener(parent, id, listener["capture"].toBool() ? Phase::Capture : Phase::Bubble);
    }
    for (const QJsonValue actor : actors) {
        const QString id = actor["id"].toString();
        const QSizeF size(actor["w"].toDouble(), actor["h"].toDouble());
        addActor({id, parent, actor["slot"] == "title" ? Slot::Title : Slot::Body,
                  QRectF(positionOf(actor), size), actor["scale"].toDouble(1),
                  actor["rotation"].toDouble(), windowOf(actor["window"])});
        setVisible(id, actor["visible"].toBool(true));
        setTouchable(id, touchableOf(actor["touchable"]));
        if (actor["window"].isObject()) {
            m_windows << id;
            setModal(id, actor["window"]["modal"].toBool());
        }
        buildInside(id, actor["listeners"].toArray(), actor["children"].toArray());
    }
}

QJsonObject SceneReplay::perform(const QJsonObject &step)
{
    m_calls = m_reasons = {};
    QJsonObject output = send(step);
    output["calls"] = m_calls;
    output["reasons"] = m_reasons;
    output["windows"] = windows();
    return output;
}

QJsonObject SceneReplay::send(const QJsonObject &step)
{
    const QString op = step["op"].toString();
    const QPointF position = positionOf(step);
    const Pointer pointer{step["pointer"].toInt(), position};

    if (op == "hit" || op == "touchDown") {
        const auto mode = step["ignoreTouchable"].toBool() ? HitMode::Visible : HitMode::Touchable;
        QJsonObject output{{"hit", idOrNull(hit(position, mode))}};
        if (op == "touchDown")
            output["handled"] = touchDown(pointer);
        return output;
    }
    if (op == "touchDragged")
        return {{"handled", touchDragged(pointer)}};
    if (op == "touchUp")
        return {{"handled", touchUp(pointer)}};
    if (op == "mouseMoved")
        return {{"handled", mouseMoved(position)}};
    if (op == "scrolled")
        return {{"handled", scrolled(position, step["dy"].toInt())}};
    if (op == "keyRelease")
        return {{"handled", keyRelease(keyOf(step["key"]))}};
    if (op == "keyPress") {
        const KeyPressAnswer answer = keyPress(keyOf(step["key"]));
        return {{"handled", answer.handled}, {"typedHandled", answer.typedHandled}};
    }
    change(step);
    return {};
}

void SceneReplay::change(const QJsonObject &step)
{
    const QString op = step["op"].toString();
    const QString actor = step["actor"].toString();
    if (op == "cancelTouchFocus")
        cancelTouches();
    else if (op == "setKeyboardFocus")
        setKeyboardFocus(actor);
    else if (op == "setScrollFocus")
        setScrollFocus(actor);
    else if (op == "setVisible")
        setVisible(actor, step["value"].toBool());
    else if (op == "setTouchable")
        setTouchable(actor, touchableOf(step["value"]));
    else if (op == "setModal")
        setModal(actor, step["value"].toBool());
    else if (op == "move")
        move(actor, positionOf(step));
    else if (op == "toFront")
        toFront(actor);
    else if (op == "remove")
        remove(actor);
    else
        refuse("unknown op " + op);
}

QJsonArray SceneReplay::windows()
{
    QJsonArray windows;
    for (const QString &id : paintOrder()) {
        if (!m_windows.contains(id))
            continue;
        const QRectF bounds = geometry(id);
        windows.append(QJsonArray{id, bounds.x(), bounds.y(), bounds.width(), bounds.height()});
    }
    return windows;
}

QJsonObject SceneReplay::outcome()
{
    return {{"finalOrder", QJsonArray::fromStringList(paintOrder())}};
}
