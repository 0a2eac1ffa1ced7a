// Routes a press with the core alone: no window, no QML.
#include <touchstage/dispatcher.h>
#include <touchstage/router.h>

namespace {

struct TapCounter : touchstage::TargetedDelegate
{
    void touchBegan(touchstage::Offer &offer) override { offer.claim(); }
    void touchEnded(const touchstage::Touch &) override { ++taps; }

    int taps = 0;
};

} // namespace

int main()
{
    touchstage::Router router;
    TapCounter counter;
    router.dispatcher().add(counter);

    const touchstage::Touch finger{1, {10, 10}};
    router.press({finger});
    router.release({finger});
    return counter.taps == 1 ? 0 : 1;
}
