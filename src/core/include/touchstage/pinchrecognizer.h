#pragma once

#include <touchstage/recognizer.h>

#include <QtCore/QLineF>
#include <QtGui/QTransform>

namespace touchstage {

/// How the fingers of a pinch have moved since the step before.
struct TOUCHSTAGE_CORE_EXPORT PinchStep
{
    /// From one finger to the other. A lone finger's lines have no length.
    QLineF before;
    QLineF after;

    PinchStep mapped(const QTransform &transform) const;
    qreal scale() const;
    /// Clockwise, in degrees.
    qreal rotation() const;
};

/// Tells pinches: of two fingers on its node or on those inside it, or of a trackpad.
///
/// Once it has two fingers no drag or long press can start with them, and it wins both when they
/// move. It leaves alone two that are on different draggable nodes inside its own, and one that is
/// on a node that prevents stealing. A finger that lands or lifts moves nothing.
class TOUCHSTAGE_CORE_EXPORT PinchRecognizer : public Recognizer
{
public:
    enum class Fingers {
        Two,
        OneOrTwo, ///< For a camera: a lone finger pans, and it stops when the last one lifts.
    };
    enum class Report {
        Started,
        Moved,
        Stopped,  ///< The touch has a velocity only if a lone finger was panning.
        Canceled, ///< Also comes when it loses two fingers before it has started.
    };

    explicit PinchRecognizer(Fingers fingers = Fingers::Two)
        : Recognizer(Kind::Pinch), m_pans(fingers == Fingers::OneOrTwo)
    {
    }

    bool isActive() const { return m_source != Source::None; }
    /// The latest, in stage coordinates. At Started, the fingers have not moved yet.
    const PinchStep &step() const { return m_step; }

    void hear(Event &event) override;

protected:
    virtual void report(Report report, Event &event) = 0;

private:
    enum class Source : quint8 { None, Fingers, Trackpad };
    struct Finger
    {
        int id;
        Contest *contest;
        QPointF position;      // as far as the steps have followed it
        const Node *draggable; // only compared
        bool mayPair;
        bool paired;
    };

    void land(Event &event);
    void move(Event &event);
    void lift(Event &event);
    void hearTrackpad(Event &event);
    bool canPair(const Finger &first, const Finger &second) const;
    void pairFingers();
    bool winPairedFingers();
    bool start(Event &event);
    std::optional<PinchStep> nextStep() const;

    std::vector<Finger> m_fingers;
    PinchStep m_step;
    std::optional<qint64> m_pairEnded;
    Source m_source = Source::None;
    bool m_pans;
};

} // namespace touchstage
