#pragma once

#include <touchstage/stagetester.h>

#include <QtCore/QObject>
#include <QtQml/QJSValue>
#include <QtQml/qqml.h>

namespace touchstage {

/// TestFinger, for QML. Its properties are for reading in a test function, not for bindings.
class QmlFinger : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(TestFinger)
    QML_UNCREATABLE("StageTester.press() makes fingers")
    // A test reads these two when it needs them, and binds to neither.
    // clazy:excludeall=qproperty-without-notify
    Q_PROPERTY(touchstage::RouteValue route READ route STORED false FINAL)
    Q_PROPERTY(bool down READ isDown STORED false FINAL)
    Q_PROPERTY(int pointId READ pointId CONSTANT FINAL)

public:
    explicit QmlFinger(TestFinger finger) : m_finger(std::move(finger)) {}

    RouteValue route() const { return m_finger.route(); }
    bool isDown() const { return m_finger.isDown(); }
    int pointId() const { return m_finger.pointId(); }

    Q_INVOKABLE void moveTo(const QJSValue &item, const QJSValue &x = {}, const QJSValue &y = {});
    Q_INVOKABLE void slideTo(const QJSValue &item, const QJSValue &x = {}, const QJSValue &y = {});
    Q_INVOKABLE void flickTo(const QJSValue &item, const QJSValue &x = {}, const QJSValue &y = {});
    Q_INVOKABLE void release();

private:
    TestFinger m_finger;
};

/// StageTester, for QML. Misuse throws an Error, which fails the running test function.
class QmlTester : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(StageTester)

public:
    QmlTester();

    Q_INVOKABLE touchstage::RouteValue tap(const QJSValue &item, const QJSValue &x = {},
                                           const QJSValue &y = {});
    Q_INVOKABLE touchstage::RouteValue doubleTap(const QJSValue &item, const QJSValue &x = {},
                                                 const QJSValue &y = {});
    Q_INVOKABLE touchstage::QmlFinger *press(const QJSValue &item, const QJSValue &x = {},
                                             const QJSValue &y = {});
    Q_INVOKABLE touchstage::RouteValue longPress(const QJSValue &item, const QJSValue &x = {},
                                                 const QJSValue &y = {});
    Q_INVOKABLE void pinch(const QJSValue &item, qreal factor, qreal degrees = 0);
    Q_INVOKABLE void wait(qreal ms);
    Q_INVOKABLE void together(const QJSValue &actions);
    Q_INVOKABLE void systemCancel();
    Q_INVOKABLE QJSValue leaks(const QJSValue &item);
    Q_INVOKABLE void reset();
    Q_INVOKABLE QJSValue replay(const QUrl &recording, const QJSValue &window = {});
    Q_INVOKABLE QJSValue monkey(const QJSValue &options = {}, const QJSValue &window = {});

private:
    std::optional<QQuickWindow *> windowFor(const char *call, const QJSValue &place);

    StageTester m_tester;
};

} // namespace touchstage
