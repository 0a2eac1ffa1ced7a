#include "modalnews.h"

namespace touchstage {

ModalNews &ModalNews::instance()
{
    static auto *news = new ModalNews; // items may outlive any static
    return *news;
}

} // namespace touchstage
