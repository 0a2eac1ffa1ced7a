#pragma once

#include "touchscreen.h"

#include <touchstage/stagetester.h>

namespace touchstage {

/// What a StageTester and its fingers share: the checks on each call, and when events are sent.
class Hand
{
public:
    explicit Hand(StageTester::FailureHandler onMisuse) : m_onMisuse(std::move(onMisuse)) {}

    /// Always returns false.
    bool refuse(const char *call, const QString &cause) const;
    /// Whether a user could see the item. It waits for the window to appear and be laid out.
    bool checkShown(const char *call, QQuickItem *item) const;
    bool checkDown(const char *call, const Contact &contact) const;
    bool checkNotTogether(const char *call) const;
    /// Where to press, in the window's coordinates.
    std::optional<QPoint> aim(const char *call, QQuickItem *item, TestPoint point) const;
    /// Where to move a finger, which may be outside its window.
    std::optional<QPoint> aim(const char *call, const Contact &contact, QQuickItem *item,
                              TestPoint point) const;

    std::shared_ptr<Contact> press(QQuickItem *item, QPoint position,
                                   Touchscreen::Pace pace = Touchscreen::Pace::Apart);
    void move(Contact &contact, QPoint position,
              Touchscreen::Stride stride = Touchscreen::Stride::Whole);
    void release(Contact &contact);
    void together(const std::function<void()> &actions);

    void releaseAll();
    void cancelAll();
    /// For the fingers that outlive their StageTester.
    void setFailureHandler(StageTester::FailureHandler onMisuse)
    {
        m_onMisuse = std::move(onMisuse);
    }

private:
    std::optional<QPoint> map(const char *call, const QQuickItem *item, TestPoint point) const;
    void send(Touchscreen::Pace pace = Touchscreen::Pace::Apart);

    StageTester::FailureHandler m_onMisuse;
    std::vector<std::shared_ptr<Contact>> m_contacts;
    int m_togetherDepth = 0;
};

} // namespace touchstage
