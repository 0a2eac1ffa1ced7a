#pragma once

#include "types/stage.h"

#include <QtCore/QTimer>

namespace touchstage {

/// Reads a Stage, and draws its hit areas and fingers on a canvas above everything in that Stage.
/// It asks for a frame only when the picture changes.
class StageInspector : public QQuickItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(touchstage::Stage *stage READ stage WRITE setStage NOTIFY stageChanged FINAL)
    Q_PROPERTY(QString text READ text NOTIFY textChanged FINAL)

public:
    StageInspector();
    ~StageInspector() override;

    Stage *stage() const { return qobject_cast<Stage *>(m_given); }
    void setStage(Stage *stage);
    QString text() const;

Q_SIGNALS:
    void stageChanged();
    void textChanged();

protected:
    void componentComplete() override;

private:
    class Canvas;

    Stage *findStage() const;
    void warnOfNoStage();
    void follow(Stage *stage);
    void refresh();
    void noteRoute(const RouteValue &route);
    void updatePanel();

    // These two are no longer Stages while they are being destroyed.
    QPointer<QQuickItem> m_given;
    QPointer<QQuickItem> m_followed;
    bool m_hadStage = false;
    std::vector<QMetaObject::Connection> m_connections;
    std::unique_ptr<Canvas> m_canvas;
    QQuickItem *m_panel = nullptr;
    QTimer m_timer;
    QString m_route;
    QPointF m_lastPress{-1, -1};
};

} // namespace touchstage
