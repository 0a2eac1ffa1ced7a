#pragma once

#include "proxysources.h"
#include "rowreader.h"
#include "rowtree.h"

#include <QtCore/QPointer>
#include <QtCore/QSet>
#include <QtCore/QTimer>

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
    QModelIndex indexOf(int row) const { return m_model->index(row, 0); }
    const RowReader &reader() const { return m_reader; }
    /// Whether the model has announced a change, and not yet told this object of its end.
    bool isChanging() const { return m_openChanges > 0; }

    /// Looks whether the model has gained roles, which can give rows a place. tree() does so too.
    void noteNewRoles();
    const RowTree &tree();
    QRectF bounds();
    /// The tree, after the warnings that had to wait in case a row was only half filled.
    const RowTree &checkedTree();

Q_SIGNALS:
    // No handler of the program's may be run from these two.
    void touched(const touchstage::Edges &area);
    void rolesChanged();

    /// Rows have come, gone or moved, other than by coming last.
    void renumbered();
    void dataChanged(int first, int last, const QList<int> &roles);
    void countChanged();
    void boundsChanged();

private:
    enum class Kind { Insertion, Removal, Move, Other };
    struct Change
    {
        Kind kind;
        int first = 0;
        int count = 0;
        int to = 0; // of a move: the first row's number afterwards
    };

    void follow();
    void beginChange(std::optional<Change> change);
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
    ProxySources m_sources;
    RowReader m_reader;
    RowTree m_tree;
    bool m_isStale = false;
    bool m_rolesMayHaveGrown = false;
    int m_rowsChanged = 0; // since the tree was last used

    int m_openChanges = 0;
    std::optional<Change> m_change; // the open one, until it is applied
    bool m_renumbers = false;

    QTimer m_catchUp;
    QSet<QByteArray> m_warned;
    // As last announced.
    int m_count = 0;
    QRectF m_bounds;
};

} // namespace touchstage
