#pragma once

#include "survey.h"
#include "types/stage.h"

#include <QtCore/QTimer>
#include <QtQuick/QQuickPaintedItem>

namespace touchstage {

/// The part of StageInspector that reads a Stage and draws its hit areas and fingers. It puts
/// itself above everything in that Stage, and asks for a frame only when the picture changes.
class InspectorCanvas : public QQuickPaintedItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QQuickItem *subject MEMBER m_subject NOTIFY subjectChanged FINAL)
    Q_PROPERTY(bool active MEMBER m_active NOTIFY activeChanged FINAL)
    Q_PROPERTY(QStringList modals READ modals NOTIFY surveyChanged FINAL)
    Q_PROPERTY(QStringList layers READ layers NOTIFY surveyChanged FINAL)
    Q_PROPERTY(QStringList holders READ holders NOTIFY surveyChanged FINAL)
    Q_PROPERTY(bool partial READ isPartial NOTIFY surveyChanged FINAL)
    Q_PROPERTY(QString route MEMBER m_route NOTIFY routeChanged FINAL)
    Q_PROPERTY(QPointF lastPress MEMBER m_lastPress NOTIFY routeChanged FINAL)

public:
    InspectorCanvas();

    QStringList modals() const { return m_survey.modals; }
    QStringList layers() const { return m_survey.layers; }
    QStringList holders() const;
    bool isPartial() const { return m_survey.isPartial; }

    void paint(QPainter *painter) override;

Q_SIGNALS:
    void subjectChanged();
    void activeChanged();
    void surveyChanged();
    void routeChanged();

protected:
    void componentComplete() override;

private:
    Stage *findStage() const;
    void warnOfNoStage();
    void follow(Stage *stage);
    void refresh();
    void noteRoute(const QJSValue &route);

    QPointer<QQuickItem> m_subject;
    bool m_active = true;
    QPointer<QQuickItem> m_stage; // no longer a Stage while it is being destroyed
    bool m_hadStage = false;
    std::vector<QMetaObject::Connection> m_connections;
    QTimer m_timer;
    Survey m_survey;
    QString m_route;
    QPointF m_lastPress{-1, -1};
};

} // namespace touchstage
