#pragma once

#include "stockrow.h"

#include <memory>

namespace touchstage {

/// Keeps a stock view's delegate alive for a moment, even if its row goes.
///
/// Qt ends a delegate's handlers in the middle of the view's update, when a change of the model
/// would corrupt the view. With a lease they can run after the update.
class DelegateLease : public QObject
{
public:
    using List = std::vector<std::unique_ptr<DelegateLease>>;

    /// The row must be in its view, and complete.
    explicit DelegateLease(const StockRow &row);
    /// It destroys a delegate that its view has let go, which runs the program's handlers.
    ~DelegateLease() override;

    QQuickItem *item() const { return m_row.item(); }
    /// One for each delegate that owns the object.
    static List around(QObject *object);
    /// For when the update is over, and before the delegate's handlers are run.
    static void prepareHandlers(const List &leases);

private:
    void noteLeaving();
    void keepContextIndex();
    void prepareHandlers();

    StockRow m_row;
    int m_index;
    QVariant m_model;
    std::unique_ptr<QObject> m_holder;
    bool m_isSilenced = false;
};

} // namespace touchstage
