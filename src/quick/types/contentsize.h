#pragma once

#include <QtCore/QHash>
#include <QtQuick/QQuickItem>

namespace touchstage {

class Frame;

/// How much room the children of a window's content item need.
///
/// A child may follow its parent, by anchors or by a binding. It shows that by changing while the
/// parent is being resized. From then on it asks for its implicit size, so no loop can form.
class ContentSize : public QObject
{
    Q_OBJECT

public:
    explicit ContentSize(Frame *content);

    QSizeF wanted() const;
    void resize(QSizeF size);
    /// Has Layouts and positioners work out their sizes now, instead of before the next frame.
    void settleChildren();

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
