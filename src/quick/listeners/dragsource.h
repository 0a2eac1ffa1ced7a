#pragma once

#include "draglistener.h"
#include "qt/rows/rowpin.h"

#include <QtQml/QQmlComponent>

namespace touchstage {

class DragSource : public touchstage::DragListener
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QJSValue payload READ payload WRITE setPayload NOTIFY payloadChanged FINAL)
    Q_PROPERTY(QStringList keys MEMBER m_keys NOTIFY keysChanged FINAL)
    Q_PROPERTY(QQmlComponent *proxy READ proxy WRITE setProxy NOTIFY proxyChanged FINAL)

public:
    DragSource();
    ~DragSource() override;

    QJSValue payload() const { return m_payload; }
    void setPayload(const QJSValue &payload);
    QQmlComponent *proxy() const { return m_proxy; }
    void setProxy(QQmlComponent *proxy);

Q_SIGNALS:
    void payloadChanged();
    void keysChanged();
    void proxyChanged();
    void finished(QQuickItem *dropTarget);

protected:
    void report(Report report, Event &event) override;
    void fingerEnded() override { finish(); }
    void aboutToRetire() override;

private:
    struct Drag;
    class EscapeKey;

    template<typename Step>
    bool goesOnAfter(Step step);
    void start(Event &event);
    bool follow();
    void tick();
    void drop(Event &event);
    void reportStop();
    void finish();

    std::shared_ptr<Drag> m_drag;
    QJSValue m_payload;
    QStringList m_keys;
    QPointer<QQmlComponent> m_proxy;
    QJSValue m_proxyReference;
    RowPin::Pointer m_rowPin;
};

} // namespace touchstage
