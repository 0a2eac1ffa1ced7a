#pragma once

#include <QtCore/QPointer>
#include <QtQuick/QQuickItem>

#include <vector>

namespace touchstage {

/// Keeps items from taking the focus by a press, without a signal or a broken binding.
class ClickFocusPause
{
public:
    void pause(QQuickItem *item);
    /// A text field has a setting of its own.
    void pauseTextField(QQuickItem *item);
    void resumeAll();

private:
    struct Setting
    {
        QPointer<QQuickItem> item;
        const char *name;
        QVariant value;
    };

    void replace(const Setting &setting);

    std::vector<Setting> m_originals;
};

} // namespace touchstage
