#pragma once

#include <QtCore/QPointer>
#include <QtQuick/QQuickWindow>

#include <memory>
#include <optional>

namespace touchstage {

class StageHost;

/// Takes a Stage's ModalRoot out to the root of its window, so that its modals cover the whole
/// window.
class WindowCover : public QObject
{
    Q_OBJECT

public:
    explicit WindowCover(StageHost &host);
    ~WindowCover() override;

    bool isOn() const { return bool(m_transform); }
    /// It stays off while the Stage is hidden or in no window.
    void setOn(bool on, bool hasModals);
    /// What a modal covers, in the Stage's coordinates.
    QRectF area() const;
    bool isMoving() const { return m_moving; }
    void followStage();

Q_SIGNALS:
    void areaMayHaveChanged();

private:
    class StageTransform;

    void moveRoot(bool on);

    StageHost &m_host;
    std::optional<bool> m_wanted;
    bool m_hasModals = false;
    bool m_moving = false;
    std::unique_ptr<StageTransform> m_transform;
    QPointer<QQuickWindow> m_window; // while the ModalRoot is a child of its root
    QMetaObject::Connection m_frameConnection;
};

} // namespace touchstage
