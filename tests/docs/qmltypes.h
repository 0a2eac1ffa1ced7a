#pragma once

#include <QMap>
#include <QStringList>

namespace touchstage::test {

// Each type that the built modules offer, with the members that it adds to its public base:
// `title`, `open()`, and with the type's name, `Stage.blocked` and `Actor.Enabled`.
QMap<QString, QStringList> offeredQmlTypes();

// Ends the test program if there is no such file.
QString contentsOf(const QString &path);

} // namespace touchstage::test
