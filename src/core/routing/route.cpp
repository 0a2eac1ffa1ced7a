#include <touchstage/route.h>

namespace touchstage {

const char *nameOf(Verdict verdict)
{
    constexpr const char *names[] = {"candidate", "blockedByModal", "coveredByOpaque",
                                     "covered",   "disabled",       "clipped",
                                     "took",      "declined",       "guarded"};
    return names[int(verdict)];
}

const char *nameOf(CancelReason reason)
{
    constexpr const char *names[] = {"NotCanceled", "ModalOpened", "Removed",
                                     "Stolen",      "System",      "Requested"};
    return names[int(reason)];
}

} // namespace touchstage
