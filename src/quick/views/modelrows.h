#pragma once

#include "rowchange.h"
#include "rowreader.h"
#include "rowtree.h"

#include <QtCore/QPointer>
#include <QtCore/QSet>
#include <QtCore/QTimer>

#include <memory>
#include <optional>

namespace touchstage {

/// Keeps a RowTree equal to the top-level rows of a model.
///
/// A change is applied at once, unless so many have come since the tree was last used that reading
/// the model anew costs less. That then waits for the next use.
class ModelRows : public QObject
{
    Q_OBJECT

public:
    static constexpr int maximumCount = 10'000'000;

    /// Warnings name the view.
    explicit ModelRows(const QObject &view);

    QAbstractItemModel *model() const { return m_model; }
    void setModel(QAbstractItemModel *model);
    /// 0 for a model that has too many rows.
    int count() const;
    QModelIndex indexOf(int row) const { return m_model ? m_model->index(row, 0) : QModelIndex(); }
    const RowReader &reader() const { return m_reader; }
    /// Whether the model has announced a change, and not yet told this object of its end.
    bool isChanging() const { return m_openChanges > 0; }
    /// Emits shifted() now if the model has carried out the open change. A handler that hears of a
    /// change before this object does may ask about its rows at once.
    void noteProgress();

    /// Looks whether the model has gained roles, which can give rows a place. tree() does so too.
    void noteNewRoles();
    const RowTree &tree();
    /// The tree, after the warnings that had to wait in case a row was only half filled.
    const RowTree &checkedTree();

Q_SIGNALS:
    // No handler of the program's may be run from these four.
    void touched(const touchstage::Edges &area);
    void rolesChanged();
    /// Rows have been inserted, removed or moved. renumbered() follows.
    void shifted(const touchstage::RowChange &change);
    /// Only the model can say where each row will be. renumbered() follows.
    void aboutToRearrange();

    /// Rows have come, gone or moved, other than by coming last.
    void renumbered();
    void dataChanged(int first, int last, const QList<int> &roles);
    void countChanged();
    void boundsChanged();

private:
    using Kind = RowChange::Kind;

    void follow();
    void followSources();
    void beginChange(std::optional<RowChange> change);
    void endChange();
    void applyChange();
    void noteData(const QModelIndex &first, const QModelIndex &last, QList<int> roles);
    bool affords(int rows);
    void expire();
    void announce();
    void catchUp();

    void reload();
    RowValues read(int row);
    void place(int row);
    void touch(int row);
    void warnOfFault(int row, const RowValues &values);
    void warnOnce(const QByteArray &topic, const QString &text);

    const QObject &m_view;
    QPointer<QAbstractItemModel> m_model;
    std::unique_ptr<QObject> m_sourceWatch;
    RowReader m_reader;
    RowTree m_tree;
    bool m_isStale = false;
    bool m_rolesMayHaveGrown = false;
    int m_rowsChanged = 0; // since the tree was last used

    int m_openChanges = 0;
    std::optional<RowChange> m_change; // the open one, until it is applied to the tree
    std::optional<RowChange> m_shift;  // the same, until shifted() has told of it
    QPersistentModelIndex m_firstShifted;
    bool m_renumbers = false;

    QTimer m_catchUp;
    QSet<QByteArray> m_warned;
    // As last announced.
    int m_count = 0;
    QRectF m_bounds;
};

} // namespace touchstage
