#pragma once

#include <QJsonObject>

namespace touchstage::bench {

class Bench;

// Each creates the cells, and returns the fields that README.md lists for it.
QJsonObject measureLatency(Bench &bench);
QJsonObject measureMotion(Bench &bench);
QJsonObject measureFingers(Bench &bench);
QJsonObject measureDialog(Bench &bench);
QJsonObject measureLifecycle(Bench &bench);
QJsonObject measureCamera(Bench &bench);
QJsonObject measureGrowth(Bench &bench);

} // namespace touchstage::bench
