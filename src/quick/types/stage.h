#pragma once

#include "actor.h"
#include "stageenums.h"

#include <touchstage/router.h>
#include <touchstage/routevalue.h>

#include <QtQml/qqml.h>

Q_MOC_INCLUDE("types/stageattached.h")

namespace touchstage {

class ContestReport;
class ModalStack;
class StageAttached;
class StageHost;

class Stage : public touchstage::StageEnums
{
    Q_OBJECT
    QML_NAMED_ELEMENT(Stage)
    QML_ATTACHED(touchstage::StageAttached)
    Q_PROPERTY(QQmlListProperty<QObject> contentData READ contentData CONSTANT FINAL)
    Q_PROPERTY(QQuickItem *contentItem READ contentItem CONSTANT FINAL)
    Q_PROPERTY(int modalDepth READ modalDepth NOTIFY modalDepthChanged FINAL)
    Q_PROPERTY(QQuickItem *topModal READ topModal NOTIFY topModalChanged FINAL)
    Q_PROPERTY(touchstage::Actor *scrollFocus READ scrollFocus WRITE setScrollFocus NOTIFY
                   scrollFocusChanged FINAL)
    Q_PROPERTY(
        bool coversWindow READ coversWindow WRITE setCoversWindow NOTIFY coversWindowChanged FINAL)
    Q_PROPERTY(
        bool sealsPopups READ sealsPopups WRITE setSealsPopups NOTIFY sealsPopupsChanged FINAL)
    Q_PROPERTY(qreal bottomInset READ bottomInset WRITE setBottomInset RESET resetBottomInset NOTIFY
                   bottomInsetChanged FINAL)
    Q_CLASSINFO("DefaultProperty", "contentData")

public:
    Stage();
    ~Stage() override;

    /// The nearest Stage that the object is, or is declared in, even by way of a Popup.
    static Stage *of(const QObject *object);
    static StageAttached *qmlAttachedProperties(QObject *object);
    /// There is one for the whole program. It is called whenever a Stage enters a window.
    static void setWindowObserver(void (*observer)(QQuickWindow &window));

    StageHost &host() const { return *m_host; }
    ModalStack &modals() const { return *m_modals; }
    Router &router() const;
    bool isComplete() const { return isComponentComplete(); }

    QQmlListProperty<QObject> contentData() const;
    QQuickItem *contentItem() const;
    int modalDepth() const;
    QQuickItem *topModal() const;
    Actor *scrollFocus() const;
    void setScrollFocus(Actor *actor);
    bool coversWindow() const;
    void setCoversWindow(bool covers);
    bool sealsPopups() const;
    void setSealsPopups(bool seals);
    qreal bottomInset() const { return m_bottomInset; }
    void setBottomInset(qreal inset);
    void resetBottomInset();

    Q_INVOKABLE touchstage::Actor *hit(qreal x, qreal y, bool touchable = true) const;
    Q_INVOKABLE void cancelTouches(QQuickItem *item = nullptr);
    Q_INVOKABLE void invalidate(QQuickItem *item);
    Q_INVOKABLE touchstage::RouteValue explain(qreal x, qreal y) const;

Q_SIGNALS:
    void modalDepthChanged();
    void topModalChanged();
    void scrollFocusChanged();
    void coversWindowChanged();
    void sealsPopupsChanged();
    void bottomInsetChanged();
    void routed(const touchstage::RouteValue &route);
    void decided(const touchstage::RouteValue &route);

protected:
    void connectNotify(const QMetaMethod &signal) override;
    void componentComplete() override;
    void itemChange(ItemChange change, const ItemChangeData &data) override;
    void geometryChange(const QRectF &now, const QRectF &before) override;

private Q_SLOTS:
    void retire();

private:
    void enter(QQuickWindow *window);
    void prepareToRoute();
    void report(const Route &route);
    void updateInset();
    void noteModals();
    void noteScrollFocus();

    StageHost *m_host = nullptr;
    ModalStack *m_modals = nullptr;
    ContestReport *m_contests = nullptr;
    std::optional<qreal> m_givenInset;
    QMetaObject::Connection m_keyboardWatch;
    qreal m_bottomInset = 0;
    bool m_retired = false;
    bool m_hasHadObserver = false; // of routed() or decided()
    // Ends its connections before QQuickItem's destructor hides the Actor.
    std::unique_ptr<QObject> m_scrollFocusWatch;
    // As last announced.
    int m_modalDepth = 0;
    const QQuickItem *m_topModal = nullptr;
    const Actor *m_scrollFocus = nullptr;
};

} // namespace touchstage
