#pragma once

#include <QtCore/QPointer>
#include <QtQml/qqmlregistration.h>
#include <QtQuick/QQuickItem>

#include <limits>

namespace touchstage {

class ModalStack;

class Foreground : public QQuickItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int priority READ priority WRITE setPriority NOTIFY priorityChanged FINAL)

public:
    Foreground();
    ~Foreground() override;

    int priority() const { return m_priority; }
    void setPriority(int priority);

Q_SIGNALS:
    void priorityChanged();

protected:
    void componentComplete() override;
    void itemChange(ItemChange change, const ItemChangeData &data) override;

private:
    void rise();
    void leaveHost();

    QPointer<ModalStack> m_host;
    QPointer<QQuickItem> m_container;
    int m_priority = std::numeric_limits<int>::min();
};

} // namespace touchstage
