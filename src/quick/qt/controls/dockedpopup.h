#pragma once

#include "popups.h"
#include "qt/propertyloan.h"

namespace touchstage {

/// Keeps a popup that has asked for a window of its own in the overlay. Like that window, it uses
/// up the tap of a finger or a pen that closes it, and lets that of the mouse go on.
class DockedPopup
{
public:
    DockedPopup(const OpenPopup &open, QQuickItem &overlay);
    ~DockedPopup();
    Q_DISABLE_COPY_MOVE(DockedPopup)

private:
    PropertyLoan m_type;
    QPointer<QQuickItem> m_surround;
};

} // namespace touchstage
