#pragma once

#include <QtCore/QObject>
#include <QtCore/QPointer>
#include <QtQml/qqmlregistration.h>

Q_MOC_INCLUDE("types/stage.h")

namespace touchstage {

class Stage;

class StageAttached : public QObject
{
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(touchstage::Stage *stage READ stage NOTIFY stageChanged FINAL)
    Q_PROPERTY(bool blocked READ isBlocked NOTIFY blockedChanged FINAL)
    Q_PROPERTY(bool sensitive READ isSensitive WRITE setSensitive NOTIFY sensitiveChanged FINAL)

public:
    explicit StageAttached(QObject *object);
    ~StageAttached() override;

    /// Those that are sensitive, in any window.
    static const QList<const StageAttached *> &allSensitive();

    Stage *stage() const;
    bool isBlocked() const;
    bool isSensitive() const { return m_sensitive; }
    void setSensitive(bool sensitive);

Q_SIGNALS:
    void stageChanged();
    void blockedChanged();
    void sensitiveChanged();

private:
    void followAncestors();
    void update();

    std::vector<QMetaObject::Connection> m_connections;
    const Stage *m_stage = nullptr; // only to compare
    bool m_blocked = false;
    bool m_sensitive = false;
};

} // namespace touchstage
