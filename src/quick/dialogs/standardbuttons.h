#pragma once

#include "stagemessagebox.h"

// What the labels of a message box's buttons say.
namespace touchstage {

struct StandardLabel
{
    StageMessageBox::StandardButton button;
    const char *source; ///< As Qt's translations have it.
    bool rejects;

    /// Without its mnemonic.
    QString translated() const;
};

/// In the order in which they are shown, with the refusals last.
std::vector<StandardLabel> standardLabelsFor(StageMessageBox::StandardButtons buttons);
/// Whether it is Cancel, No or Abort: in English, or as Qt's translations or those of the program's
/// file have it.
bool readsAsRefusal(const QString &label, const QByteArray &file);

} // namespace touchstage
