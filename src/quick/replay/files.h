#pragma once

#include <QtCore/QFileInfo>

namespace touchstage {

constexpr QFile::Permissions ownerOnly = QFile::ReadOwner | QFile::WriteOwner;

/// Refuses a folder, a device or a pipe. Returns why, or an empty string.
QString faultOfTarget(const QString &path);

} // namespace touchstage
