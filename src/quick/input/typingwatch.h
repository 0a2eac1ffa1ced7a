#pragma once

#include <QtCore/QObject>
#include <QtCore/QPointer>

#include <functional>

namespace touchstage {

/// Tells when an item is about to get a key, or text from an input method.
class TypingWatch : public QObject
{
    Q_OBJECT

public:
    explicit TypingWatch(std::function<void()> tell) : m_tell(std::move(tell)) {}

    /// Null ends the watch.
    void watch(QObject *item);

protected:
    bool eventFilter(QObject *item, QEvent *event) override;

private:
    std::function<void()> m_tell;
    QPointer<QObject> m_item;
};

} // namespace touchstage
