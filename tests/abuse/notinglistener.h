#pragma once

/// An InputListener that takes every press, and logs what comes of it.
constexpr char notingListener[] = R"(InputListener {
    onTouchDown: event => { event.handle(); log.say("down") }
    onTouchDragged: event => log.say(isFinite(event.x + event.y) ? "move" : "move to nowhere")
    onTouchUp: log.say("up")
    onTouchCanceled: event => log.say(event.cancelReason === Stage.System ? "lost" : "canceled")
})";
