#pragma once

#include "actor.h"
#include "modal/keyboardwatch.h"

#include <touchstage/router.h>

#include <QtQml/QJSValue>
#include <QtQml/qqml.h>

Q_MOC_INCLUDE("types/stageattached.h")

namespace touchstage {

class ContestReport;
class ModalStack;
class StageAttached;
class StageHost;

class Stage : public QQuickItem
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
    enum CancelCause { NotCanceled, ModalOpened, Removed, Stolen, System, Requested };
    Q_ENUM(CancelCause)

    Stage();
    ~Stage() override;

    /// The nearest Stage that the object is, or is declared in, even by way of a Popup.
    static Stage *of(const QObject *object);
    static StageAttached *qmlAttachedProperties(QObject *object);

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
    Q_INVOKABLE QJSValue explain(qreal x, qreal y) const;

Q_SIGNALS:
    void modalDepthChanged();
    void topModalChanged();
    void scrollFocusChanged();
    void coversWindowChanged();
    void sealsPopupsChanged();
    void bottomInsetChanged();
    void routed(const QJSValue &route);
    void decided(const QJSValue &route);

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
    KeyboardWatch m_keyboard{*this};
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
