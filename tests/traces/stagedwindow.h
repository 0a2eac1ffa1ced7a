#pragma once

#include "rig.h"

#include <QtQml/QQmlEngine>
#include <QtQuick/QQuickItem>

/// What outlives the replays on a window.
struct Platform
{
    touchstage::test::Hardware hardware;
    QQmlEngine engine;
};

/// A new window that shows a Stage from a QML file beside this one.
class StagedWindow
{
public:
    /// The Stage gets `replay` as the property of that name.
    StagedWindow(Platform &platform, const QString &file, QObject &replay);

    touchstage::test::Rig &rig() { return m_rig; }
    QQuickItem &stage() { return *m_stage; }
    /// Calls one of the Stage's JavaScript functions.
    QJSValue call(const QString &function, const QVariantList &arguments = {});

private:
    QQmlEngine &m_engine;
    touchstage::test::Rig m_rig;
    std::unique_ptr<QQuickItem> m_stage;
};
