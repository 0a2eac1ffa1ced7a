#include "inputlistener.h"

namespace touchstage {

void InputListener::setCaptures(bool captures)
{
    if (captures == this->captures())
        return;
    m_adapter.setPhase(captures ? Phase::Capture : Phase::Bubble);
    Q_EMIT captureChanged();
}

} // namespace touchstage
