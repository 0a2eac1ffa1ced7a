#include "motions.h"

#include <touchstage/inspection.h>

#include <QtCore/QLineF>
#include <QtGui/QGuiApplication>
#include <QtGui/QStyleHints>

#include <cmath>

namespace touchstage {

namespace {

constexpr int motionSteps = 10;

QPointF pinched(QPointF arm, qreal factor, qreal degrees)
{
    return QTransform().rotate(degrees).map(arm * factor);
}

// From the middle to where one finger lands: along the item's longer side, and within the window.
// Fingers land on whole pixels, so it is the arm that loses least by rounding.
QPoint armFor(const QQuickItem &item, QPoint middle, qreal factor, qreal degrees)
{
    constexpr qreal share = 0.4;
    constexpr qreal longestArm = 100;
    const QPointF side =
        item.width() >= item.height() ? QPointF(item.width(), 0) : QPointF(0, item.height());
    const QLineF reach = item.itemTransform(nullptr, nullptr).map(QLineF({}, side * share));
    const QRect window({}, item.window()->size());

    QPoint best;
    qreal leastError = qInf();
    int tries = 0;
    for (int length = int(std::min(reach.length(), longestArm)); length > 0 && tries < length;
         --length) {
        const QPoint arm = ((reach.p2() - reach.p1()) * length / reach.length()).toPoint();
        if (!window.contains(middle + arm) || !window.contains(middle - arm))
            continue;
        tries += 2;
        const QPointF end = pinched(arm, factor, degrees);
        if (const qreal error = QLineF(end, end.toPoint()).length() / length;
            error < leastError - 1e-9) {
            leastError = error;
            best = arm;
        }
    }
    return best;
}

} // namespace

void playSlide(Hand &hand, Contact &contact, QPoint end, std::optional<int> interval)
{
    const QPoint start = contact.position;
    for (int step = 1; step <= motionSteps; ++step) {
        hand.move(contact, start + (end - start) * step / motionSteps, Touchscreen::Stride::Step);
        contact.interval = interval; // the first step comes after whatever pause there has been
    }
}

void playFlick(Hand &hand, Contact &contact, QPoint end)
{
    constexpr qreal pixelsInAMillisecond = 1.5;
    constexpr int frame = 16;
    const qreal stride = QLineF(contact.position, end).length() / motionSteps;
    playSlide(hand, contact, end, std::clamp(int(stride / pixelsInAMillisecond), 2, frame));
    hand.release(contact);
}

void playPinch(Hand &hand, QQuickItem &item, QPoint middle, qreal factor, qreal degrees)
{
    const QPoint arm = armFor(item, middle, factor, degrees);
    if (arm.isNull()) {
        hand.refuse("pinch", describe(&item) + QStringLiteral(" has no room for two fingers"));
        return;
    }
    std::shared_ptr<Contact> first;
    std::shared_ptr<Contact> second;
    hand.together([&] {
        first = hand.press(&item, middle - arm);
        second = hand.press(&item, middle + arm);
    });
    const auto place = [&](QPoint offset, QPoint shift = {}) {
        hand.together([&] {
            hand.move(*first, middle - offset + shift);
            hand.move(*second, middle + offset + shift);
        });
    };

    // A pinch too slight to be recognised begins with a move of both fingers, there and back.
    const int slop = QGuiApplication::styleHints()->startDragDistance();
    if (const QPoint way = pinched(arm, factor, degrees).toPoint() - arm;
        2 * std::max(qAbs(way.x()), qAbs(way.y())) <= slop && qAbs(degrees) < 90) {
        place(arm, {0, slop + 1});
        place(arm);
    }
    constexpr qreal widestTurn = 15;
    const int steps = std::max(motionSteps, int(std::ceil(qAbs(degrees) / widestTurn)));
    for (int step = 1; step <= steps; ++step) {
        const qreal share = qreal(step) / steps;
        place(pinched(arm, std::pow(factor, share), degrees * share).toPoint());
    }
    hand.together([&] {
        hand.release(*first);
        hand.release(*second);
    });
}

} // namespace touchstage
