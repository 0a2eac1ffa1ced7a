#pragma once

#include "overview.h"
#include "shownrows.h"

namespace touchstage {

class ActorView : public touchstage::Actor
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QVariant model READ model WRITE setModel NOTIFY modelChanged FINAL)
    Q_PROPERTY(QQmlComponent *delegate READ delegate WRITE setDelegate NOTIFY delegateChanged FINAL)
    Q_PROPERTY(qreal detailSize READ detailSize WRITE setDetailSize NOTIFY detailSizeChanged FINAL)
    Q_PROPERTY(int maximumDelegates READ maximumDelegates WRITE setMaximumDelegates NOTIFY
                   maximumDelegatesChanged FINAL)
    Q_PROPERTY(int count READ count NOTIFY countChanged FINAL)
    Q_PROPERTY(QRectF bounds READ bounds NOTIFY boundsChanged FINAL)

public:
    ActorView();
    ~ActorView() override;

    QVariant model() const { return m_model; }
    void setModel(const QVariant &model);
    QQmlComponent *delegate() const { return m_shown.component(); }
    void setDelegate(QQmlComponent *delegate);
    qreal detailSize() const { return m_detailSize; }
    void setDetailSize(qreal size);
    int maximumDelegates() const { return m_maximumDelegates; }
    void setMaximumDelegates(int count);
    int count() const { return m_rows.count(); }
    QRectF bounds() const { return m_rows.tree().bounds(); }

    Q_INVOKABLE int indexAt(qreal x, qreal y) const;
    Q_INVOKABLE QList<int> indicesIn(const QRectF &rect) const;
    Q_INVOKABLE touchstage::Actor *itemAtIndex(int index);

    /// Whether a row is there.
    bool contains(const QPointF &point) const override;
    /// For the inspector: the topmost rows in sight that have no delegate and are not tiny.
    QList<QRectF> boxesInSight(int most);

Q_SIGNALS:
    void modelChanged();
    void delegateChanged();
    void detailSizeChanged();
    void maximumDelegatesChanged();
    void countChanged();
    void boundsChanged();

protected:
    void componentComplete() override;
    void updatePolish() override;

private:
    class ViewNode;

    void followRows();
    void followSurroundings();
    void useModel();
    void schedule();
    void prepareFrame();
    void prepareInput();
    bool updateDelegates();

    // In the order in which they are painted.
    Overview m_overview{*this};
    DelegateHolder *m_holder = new DelegateHolder(this);
    DelegatePool *m_pool = new DelegatePool(this);

    mutable ModelRows m_rows{*this};
    Openings m_openings{*this};
    RowNodes m_nodes{*this, *m_holder, m_rows, *m_pool};
    ShownRows m_shown{*this, *m_holder, m_rows, m_nodes, *m_pool, m_openings};
    Sight m_sight;
    // Each ends its connections when it is replaced.
    std::unique_ptr<SightWatch> m_surroundings;
    std::unique_ptr<QObject> m_modelWatch;

    QVariant m_model;
    QJSValue m_modelReference;
    QJSValue m_delegateReference;
    qreal m_detailSize = 16;
    int m_maximumDelegates = 4096;
    bool m_needsUpdate = false;
    bool m_needsPaint = false;
    bool m_isUpdating = false;
};

} // namespace touchstage
