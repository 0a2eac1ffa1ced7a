#pragma once

#include "items/frame.h"
#include "rowdelegate.h"

#include <QtCore/QTimer>

#include <memory>

namespace touchstage {

/// A hidden item that keeps the delegates which show no row, until a second has passed in which
/// none was added.
class DelegatePool : public Frame
{
    Q_OBJECT

public:
    explicit DelegatePool(QQuickItem *view);

    /// These two run the program's handlers.
    void hide(const RowDelegate &delegate);
    void keep(const std::shared_ptr<RowDelegate> &delegate);
    /// Null if there is none. Its item is still hidden.
    std::shared_ptr<RowDelegate> take();
    void clear() { m_delegates.clear(); }
    /// Keeps the focus from going back to the delegate when a dialog closes.
    void forgetFocusIn(const RowDelegate &delegate) const;

private:
    std::vector<std::shared_ptr<RowDelegate>> m_delegates;
    QTimer m_expiry;
};

} // namespace touchstage
