#include "modelrows.h"

#include "items/survives.h"

#include <QtCore/QAbstractProxyModel>
#include <QtQml/qqmlinfo.h>

namespace touchstage {

namespace {

constexpr qreal unbounded = std::numeric_limits<qreal>::infinity();
constexpr Edges everywhere{-unbounded, -unbounded, unbounded, unbounded};

} // namespace

ModelRows::ModelRows(const QObject &view) : m_view(view)
{
    m_catchUp.setSingleShot(true);
    connect(&m_catchUp, &QTimer::timeout, this, &ModelRows::catchUp);
}

void ModelRows::setModel(QAbstractItemModel *model)
{
    m_shift.reset();
    Q_EMIT aboutToRearrange();
    if (m_model)
        m_model->disconnect(this);
    m_model = model;
    followSources();
    m_reader = RowReader(model);
    m_openChanges = 0;
    m_change.reset();
    m_warned.clear();
    if (model)
        follow();
    expire();
    Q_EMIT rolesChanged();
    checkedTree();
    if (survives(this, [&] { Q_EMIT renumbered(); }))
        announce();
}

int ModelRows::count() const
{
    const int count = m_model ? m_model->rowCount() : 0;
    return count <= maximumCount ? std::max(count, 0) : 0;
}

// Following the model

void ModelRows::follow()
{
    using Model = QAbstractItemModel;
    const auto beginRange = [this](Kind kind) {
        return [this, kind](const QModelIndex &parent, int first, int last) {
            beginChange(parent.isValid() ? std::optional<RowChange>()
                                         : RowChange{kind, first, last - first + 1});
        };
    };
    const auto beginMove = [this](const QModelIndex &from, int first, int last,
                                  const QModelIndex &to, int before) {
        const int count = last - first + 1;
        if (from.isValid() && to.isValid())
            return beginChange({});
        const Kind kind = from.isValid() || to.isValid() ? Kind::Other : Kind::Move;
        beginChange(RowChange{kind, first, count, before > first ? before - count : before});
    };
    const auto connectOther = [this](auto begins, auto ends) {
        connect(m_model, begins, this, [this] { beginChange(RowChange{Kind::Other}); });
        connect(m_model, ends, this, &ModelRows::endChange);
    };

    connect(m_model, &Model::rowsAboutToBeInserted, this, beginRange(Kind::Insertion));
    connect(m_model, &Model::rowsInserted, this, &ModelRows::endChange);
    connect(m_model, &Model::rowsAboutToBeRemoved, this, beginRange(Kind::Removal));
    connect(m_model, &Model::rowsRemoved, this, &ModelRows::endChange);
    connect(m_model, &Model::rowsAboutToBeMoved, this, beginMove);
    connect(m_model, &Model::rowsMoved, this, &ModelRows::endChange);
    connectOther(&Model::modelAboutToBeReset, &Model::modelReset);
    connectOther(&Model::layoutAboutToBeChanged, &Model::layoutChanged);
    connectOther(&Model::columnsAboutToBeInserted, &Model::columnsInserted);
    connectOther(&Model::columnsAboutToBeRemoved, &Model::columnsRemoved);
    connectOther(&Model::columnsAboutToBeMoved, &Model::columnsMoved);
    connect(m_model, &Model::dataChanged, this, &ModelRows::noteData);
}

// A proxy model does not pass on that a model behind it has more rows, which a filter may hide, or
// that one has been destroyed.
void ModelRows::followSources()
{
    m_sourceWatch = std::make_unique<QObject>();
    const QObject *context = m_sourceWatch.get();
    const QAbstractItemModel *model = m_model;
    while (const auto *proxy = qobject_cast<const QAbstractProxyModel *>(model)) {
        connect(proxy, &QAbstractProxyModel::sourceModelChanged, context,
                [this] { followSources(); });
        model = proxy->sourceModel();
        if (!model)
            return;
        connect(model, &QAbstractItemModel::rowsInserted, context, [this] { m_catchUp.start(); });
        connect(model, &QObject::destroyed, context, [this] { endChange(); });
    }
}

// A handler that hears of a change before this object does may make another. They then end out of
// order, and only reading the model anew is safe.
void ModelRows::beginChange(std::optional<RowChange> change)
{
    noteProgress();
    m_shift.reset();
    m_change = m_openChanges++ > 0 ? RowChange{Kind::Other} : change;
    if (!m_change || (m_change->kind == Kind::Insertion && m_change->first == count()))
        return;
    m_renumbers = true;
    if (m_change->kind == Kind::Other) {
        Q_EMIT aboutToRearrange();
    } else {
        m_shift = m_change;
        m_firstShifted = indexOf(m_change->first);
    }
}

void ModelRows::noteProgress()
{
    if (!m_shift || m_firstShifted.row() == m_shift->first)
        return;
    m_firstShifted = QModelIndex();
    Q_EMIT shifted(*std::exchange(m_shift, std::nullopt));
}

void ModelRows::endChange()
{
    // Some models say that their layout has changed with no word before.
    if (m_openChanges == 0)
        beginChange(RowChange{Kind::Other});
    noteProgress();
    const bool changesAll = m_change && m_change->kind == Kind::Other;
    applyChange();
    if (--m_openChanges > 0)
        m_change = RowChange{Kind::Other};
    const bool renumbers = std::exchange(m_renumbers, isChanging());
    survives(
        this, [&] { renumbers ? Q_EMIT renumbered() : void(); },
        [&] { changesAll ? Q_EMIT dataChanged(0, count() - 1, {}) : void(); }, [&] { announce(); });
}

void ModelRows::applyChange()
{
    if (!m_change)
        return;
    const auto [kind, first, rows, to] = *std::exchange(m_change, std::nullopt);
    const int before = m_tree.order().count();
    const int growth = kind == Kind::Insertion ? rows : kind == Kind::Removal ? -rows : 0;
    m_rolesMayHaveGrown |= kind != Kind::Removal;
    const bool isInRange = first >= 0 && rows <= before + std::max(growth, 0) - std::max(first, to);
    if (kind == Kind::Other || !affords(rows) || !isInRange || before + growth != count())
        return expire();

    for (int row = first + rows - 1; kind != Kind::Insertion && row >= first; --row) {
        touch(row);
        m_tree.remove(row);
    }
    const int start = kind == Kind::Move ? to : first;
    for (int row = start; kind != Kind::Removal && row < start + rows; ++row) {
        m_tree.insert(row);
        place(row);
    }
}

void ModelRows::noteData(const QModelIndex &first, const QModelIndex &last, QList<int> roles)
{
    if (first.parent().isValid())
        return;
    // A table often gives each column as a role of the first, and names only the column's roles.
    const auto isCellRole = [](int role) {
        return role == Qt::DisplayRole || role == Qt::EditRole;
    };
    if (last.column() > 0 || std::any_of(roles.cbegin(), roles.cend(), isCellRole))
        roles.clear();
    // Some models give no range, or too long a one, when all has changed.
    const int from = std::max(first.row(), 0);
    const int to = last.isValid() ? std::min(last.row(), count() - 1) : count() - 1;
    const auto isKnown = [this](int role) { return m_reader.roleNames().contains(role); };
    m_rolesMayHaveGrown |= roles.isEmpty() || !std::all_of(roles.cbegin(), roles.cend(), isKnown);

    if (isChanging()) {
        m_change = RowChange{Kind::Other};
    } else if (m_reader.readsAny(roles)) {
        if (!affords(to - from + 1) || to >= m_tree.order().count())
            expire();
        for (int row = from; row <= to && !m_isStale; ++row)
            place(row);
    }
    if (survives(this, [&] { Q_EMIT dataChanged(from, to, roles); }))
        announce();
}

// Changing a row in place costs about as much as reading eight.
bool ModelRows::affords(int rows)
{
    constexpr int alwaysAffordable = 64;
    m_rowsChanged += std::min(rows, maximumCount);
    m_rowsChanged = std::min(m_rowsChanged, maximumCount);
    return !m_isStale && m_rowsChanged <= alwaysAffordable + m_tree.order().count() / 8;
}

void ModelRows::expire()
{
    m_isStale = true;
    Q_EMIT touched(everywhere);
}

void ModelRows::announce()
{
    if (!m_catchUp.isActive())
        m_catchUp.start();
    if (const int now = count();
        std::exchange(m_count, now) != now && !survives(this, [&] { Q_EMIT countChanged(); }))
        return;
    if (m_isStale)
        return;
    const QRectF now = m_tree.bounds();
    // QRectF's own comparison is fuzzy.
    const Edges before = Edges::of(std::exchange(m_bounds, now));
    if (!before.contains(Edges::of(now)) || !Edges::of(now).contains(before))
        Q_EMIT boundsChanged();
}

void ModelRows::catchUp()
{
    if (isChanging())
        return;
    checkedTree();
    if (!survives(this, [&] { announce(); }))
        return;
    m_catchUp.stop();
    // Rows may lie anywhere, so the view needs them all. Each batch brings on the next.
    if (m_model && m_model->rowCount() < maximumCount && m_model->canFetchMore({}))
        m_model->fetchMore({});
}

// Reading it

// A ListModel gains its roles as they are first used.
void ModelRows::noteNewRoles()
{
    if (std::exchange(m_rolesMayHaveGrown, false) && m_model
        && m_model->roleNames() != m_reader.roleNames()) {
        m_reader = RowReader(m_model);
        expire();
        Q_EMIT rolesChanged();
    }
}

const RowTree &ModelRows::tree()
{
    // A handler that hears of a change before this object does may ask at once.
    const bool isResized = m_change && m_change->kind != Kind::Other && !m_isStale
                           && count() != m_tree.order().count();
    if (isResized)
        applyChange();
    if (!m_change || m_change->kind != Kind::Other) {
        noteNewRoles();
        if (m_isStale)
            reload();
    }
    m_rowsChanged = 0;
    return m_tree;
}

const RowTree &ModelRows::checkedTree()
{
    const int rows = tree().order().count();
    if (isChanging() || m_tree.root().count == rows)
        return m_tree;
    if (const QByteArrayList missing = m_reader.missingRoles(); !missing.isEmpty()) {
        warnOnce("roles", QStringLiteral("shows no row: the model has no role named %1")
                              .arg(QString::fromLatin1(missing.join(" or "))));
        return m_tree;
    }
    for (int row = 0; row < rows && !m_warned.contains("row"); ++row) {
        if (!m_tree.find(row))
            warnOfFault(row, m_reader.read(indexOf(row)));
    }
    return m_tree;
}

void ModelRows::reload()
{
    m_isStale = false;
    m_tree = RowTree(); // before the new one needs the memory
    if (m_change)
        m_change = RowChange{Kind::Other};
    if (m_model && m_model->rowCount() > maximumCount) {
        return warnOnce("count",
                        QStringLiteral("shows no row: the model has %1, and the limit is %2")
                            .arg(m_model->rowCount())
                            .arg(maximumCount));
    }

    RowOrder order(count());
    std::vector<PackedRow> rows;
    const int readable = m_reader.missingRoles().isEmpty() ? order.count() : 0;
    rows.reserve(readable);
    for (int row = 0; row < readable; ++row) {
        RowValues values = read(row);
        if (values.fault != RowValues::Fault::None)
            continue;
        values.packed.key = RowOrder::firstKeyOf(row);
        order.setZ(values.packed.key, values.z);
        rows.push_back(values.packed);
    }
    m_tree = RowTree(std::move(order), std::move(rows));
}

RowValues ModelRows::read(int row)
{
    const RowValues values = m_reader.read(indexOf(row));
    if (values.fault == RowValues::Fault::Bad)
        warnOfFault(row, values);
    if (values.hasBadColor && !m_warned.contains("color")) {
        warnOnce("color", QStringLiteral("draws row %1 in grey: its color, \"%2\", is none")
                              .arg(row)
                              .arg(indexOf(row).data(m_reader.roleOf("color")).toString()));
    }
    return values;
}

void ModelRows::place(int row)
{
    touch(row);
    const RowValues values = read(row);
    if (values.fault != RowValues::Fault::None)
        return m_tree.unplace(row);
    m_tree.place(row, values.packed, values.z);
    Q_EMIT touched(values.packed.edges());
}

void ModelRows::touch(int row)
{
    if (const PackedRow *packed = m_tree.find(row))
        Q_EMIT touched(packed->edges());
}

void ModelRows::warnOfFault(int row, const RowValues &values)
{
    if (!values.faultyRole || m_warned.contains("row"))
        return;
    const QVariant value = indexOf(row).data(m_reader.roleOf(values.faultyRole));
    const bool isNaN = value.toString() == QLatin1String("nan");
    warnOnce("row", QStringLiteral("leaves out row %1: its %2 is %3")
                        .arg(QString::number(row), QLatin1String(values.faultyRole),
                             value.isNull() ? QStringLiteral("missing")
                             : isNaN        ? QStringLiteral("NaN")
                                            : u'"' + value.toString() + u'"'));
}

void ModelRows::warnOnce(const QByteArray &topic, const QString &text)
{
    if (m_warned.contains(topic))
        return;
    m_warned.insert(topic);
    qmlWarning(&m_view) << qUtf8Printable(text);
}

} // namespace touchstage
