#pragma once

#include "actor.h"

#include <QtQml/QJSValue>

namespace touchstage {

class InputBlocker;

class ActorGroup : public touchstage::Actor
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QQmlListProperty<QObject> contentData READ contentData CONSTANT FINAL)
    Q_CLASSINFO("DefaultProperty", "contentData")

public:
    ActorGroup();

    bool isGroup() const override { return true; }
    QQmlListProperty<QObject> contentData() const;
    bool contains(const QPointF &point) const override;

    Q_INVOKABLE QJSValue actorsIn(const QRectF &rect);

protected:
    void componentComplete() override;
    void itemChange(ItemChange change, const ItemChangeData &data) override;
    void geometryChange(const QRectF &now, const QRectF &before) override;

private Q_SLOTS:
    void retire();

private:
    InputBlocker *m_blocker = nullptr;
};

} // namespace touchstage
