#include "cells.h"

#include <QStringList>

#include <array>

namespace touchstage::test {

QString Cell::name() const
{
    static constexpr std::array situations{"outside",       "body",
                                           "edge",          "through",
                                           "second-finger", "in-flight",
                                           "closing-press", "closed-mid-press",
                                           "after-close",   "after-interrupt",
                                           "inside",        "inside-second-finger",
                                           "inside-twin"};
    const bool named = !other.isEmpty() && situation != Situation::InsideTwin;
    return situations.at(std::size_t(situation)) + (named ? '-' + other : QString()) + '/' + victim
           + '/' + input;
}

QList<Cell> allCells()
{
    QList<Cell> cells;
    // pairs: "victim:input,input victim:input"
    const auto add = [&](Situation situation, const QString &pairs, const QString &other = {}) {
        const QStringList entries = pairs.split(' ', Qt::SkipEmptyParts);
        for (const QString &entry : entries) {
            const QString victim = entry.section(':', 0, 0);
            const QStringList inputs = entry.section(':', 1).split(',');
            for (const QString &input : inputs)
                cells.append({situation, victim, input,
                              situation == Situation::InsideTwin ? victim : other});
        }
    };

    const QString pointer =
        " mouseArea:click,right-click,double-click,mouse-drag,tap,touch-drag,stylus-tap"
        " wheelArea:wheel button:click,tap,stylus-tap slider:mouse-drag,touch-drag"
        " listView:mouse-drag,touch-drag,wheel,trackpad-scroll textField:click,tap"
        " multiPointTouchArea:tap,pinch pinchArea:pinch,trackpad-pinch dropArea:drop"
        " tapHandler:click,right-click,double-click,tap,stylus-tap boundsTapHandler:click,tap"
        " dragHandler:mouse-drag,touch-drag,stylus-drag pinchHandler:pinch,trackpad-pinch"
        " pointHandler:mouse-drag,touch-drag wheelHandler:wheel,trackpad-scroll"
        " hoverArea:hover hoverHandler:hover,stylus-hover hoverButton:hover-rest"
        " cursorArea:hover-rest cursorHandler:hover-rest";
    const QString keyboard = " keys:key textField:key,ime button:space tabStops:tab,backtab"
                             " shortcut:ctrl-k applicationShortcut:ctrl-k action:ctrl-k";
    for (Situation situation : {Situation::Outside, Situation::AfterClose, Situation::Inside})
        add(situation, pointer + keyboard);
    add(Situation::Body, pointer);
    add(Situation::Edge, "multiPointTouchArea:pinch pinchArea:pinch pinchHandler:pinch");

    const QString taps = " mouseArea:click,tap tapHandler:click,tap boundsTapHandler:click,tap";
    const QString drags = " listView:mouse-drag,touch-drag dragHandler:mouse-drag,touch-drag"
                          " pointHandler:touch-drag";
    for (const char *content : {"button", "mouseArea", "tapHandler"})
        add(Situation::Through, taps + " dragHandler:touch-drag pinchHandler:pinch", content);
    add(Situation::Through, "tapHandler:stylus-tap wheelHandler:wheel", "button");
    add(Situation::Through, "hoverArea:hover hoverHandler:hover", "hoverHandler");
    add(Situation::Through, drags, "slider");
    add(Situation::Through, drags + " listView:wheel,trackpad-scroll wheelHandler:wheel",
        "listAtEnd");
    add(Situation::Through, "tabStops:tab,backtab", "tabStops");
    add(Situation::Through, "shortcut:ctrl-k", "textField");

    const QString touches = " mouseArea:tap button:tap tapHandler:tap multiPointTouchArea:tap"
                            " listView:touch-drag dragHandler:touch-drag";
    add(Situation::SecondFinger, touches);
    add(Situation::SecondFinger, touches, "button");
    add(Situation::InsideSecondFinger, touches);
    add(Situation::InsideTwin,
        "tapHandler:tap dragHandler:touch-drag pinchHandler:pinch textField:key"
        " shortcut:ctrl-k");

    const QString interruptible =
        " mouseArea:click,tap button:click,tap,space slider:touch-drag"
        " listView:mouse-drag,touch-drag multiPointTouchArea:touch-drag pinchArea:pinch"
        " tapHandler:click,tap dragHandler:mouse-drag,touch-drag pinchHandler:pinch";
    add(Situation::AfterInterrupt, interruptible);
    add(Situation::InFlight,
        interruptible
            + " mouseArea:mouse-drag,touch-drag slider:mouse-drag listView:trackpad-scroll"
              " boundsTapHandler:click,tap tapHandler:stylus-tap dragHandler:stylus-drag"
              " pointHandler:mouse-drag,touch-drag pinchHandler:trackpad-pinch dropArea:drop"
              " holdArea:mouse-hold holdHandler:touch-hold repeatButton:touch-hold keys:key"
              " hoverArea:hover,hover-rest hoverHandler:hover,hover-rest hoverButton:hover-rest"
              " cursorArea:hover-rest");

    add(Situation::ClosingPress, taps + drags + " multiPointTouchArea:touch-drag", "closeOnPress");
    add(Situation::ClosingPress, "mouseArea:tap tapHandler:click,tap", "closeOnClick");
    add(Situation::ClosingPress, "keys:key", "closeOnKey");
    add(Situation::ClosedMidPress,
        "button:click,tap tapHandler:click,tap pinchHandler:pinch" + drags);
    return cells;
}

} // namespace touchstage::test
