#pragma once

#include <QtCore/QHash>
#include <QtQuick/QQuickItem>

#include <functional>

namespace touchstage {

class Frame;

/// How much room the children of a window's content item need.
///
/// A child may follow the window, by anchors or by a binding. It shows that by changing while the
/// window is being resized. From then on it asks for its implicit size, so no loop can form.
class ContentSize : public QObject
{
    Q_OBJECT

public:
    explicit ContentSize(Frame *content);

    QSizeF wanted() const;
    void resize(QSizeF size);
    /// Runs a change of the window's size on one axis, and notes which children follow it.
    void learnFrom(Qt::Orientation orientation, const std::function<void()> &resize);

Q_SIGNALS:
    void changed();

private:
    struct Habits
    {
        Qt::Orientations stretches;
        Qt::Orientations slides;
    };

    void watch(QQuickItem *child);
    qreal needOf(const QQuickItem *child, Qt::Orientation orientation) const;

    Frame *m_content;
    QHash<const QObject *, Habits> m_habits;
    Qt::Orientations m_resizing;
};

} // namespace touchstage
