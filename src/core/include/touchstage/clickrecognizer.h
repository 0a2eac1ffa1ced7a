#pragma once

#include <touchstage/recognizer.h>

#include <memory>

namespace touchstage {

/// Tells clicks, double clicks and long presses. Only those of the innermost node are pressed.
///
/// A ClickGesture has the rules, and this competes for the fingers and reports what comes of them.
/// Space and Enter click it while its node has the keyboard focus.
class TOUCHSTAGE_CORE_EXPORT ClickRecognizer : public Recognizer
{
public:
    enum class Report {
        PressedChanged,
        TapCountChanged,
        Clicked,
        DoubleClicked,
        SingleClicked, ///< No second tap can come.
        LongPressed,
        Canceled,
    };

    ClickRecognizer();
    ~ClickRecognizer() override;

    /// Sliding off cancels the press, with the reason Requested. The press belongs to its first
    /// finger or key, and further ones change nothing.
    bool cancelOnLeave = false;

    bool isPressed() const;
    int tapCount() const;
    /// Presses and releases it at once, as a screen reader does, if it is within reach.
    void click();
    /// Cancels the press of a key, for when the focus has gone.
    void cancelKey();

    void hear(Event &event) override;
    void letGo() override;
    void followScene() override;

protected:
    virtual void report(Report report, Event &event) = 0;
    /// Asked of LongPressed and SingleClicked. Where nobody wants the first, a slow click counts.
    virtual bool isWanted(Report /*report*/) const { return true; }
    /// Asked of a TouchDown, and of a KeyDown whose target is its node.
    virtual bool mayPress(const Event & /*event*/) const { return true; }
    void deadlinePassed() override;

private:
    struct Finger;
    struct State;

    Finger *find(int id) const;
    void hearKey(Event &event);
    Touch touchOfKey() const;
    void press(Event &event, Contest *contest);
    void move(Event &event);
    void release(Event &event);
    void cancel(Event &event);
    Over follow(Finger &finger, const Event &event);
    bool reportPressed(Event &event);
    void reportClick(Event &event, int tapsBefore);
    void reportSingleClick();

    std::unique_ptr<State> m_state; // from the first press: most of a crowd are never pressed
};

} // namespace touchstage
