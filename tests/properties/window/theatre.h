#pragma once

#include "hands.h"
#include "ledger.h"

#include <QtQml/QQmlEngine>

#include <deque>

/// A window with a random scene in it, which checks the promises after every step.
class Theatre : public QObject
{
public:
    enum class Library {
        TouchStage,
        None, ///< Plain Items stand in for our types, to show what Qt does by itself.
    };

    Theatre(touchstage::test::Hardware &hardware, quint32 seed,
            Library library = Library::TouchStage);
    ~Theatre() override;
    Q_DISABLE_COPY_MOVE(Theatre)

    /// Whether a step may spin an event loop while a stock item's handler is running.
    bool loopsInStockHandlers = true;

    void step(const Step &step);
    /// Lifts every finger and key, and checks that everything has let go.
    void rest();
    /// The same, then closes every modal and checks that the screen works.
    void finish();

    std::string fault() const { return m_ledger.fault().toStdString(); }
    /// The stock items that were pressed or dragging when no finger was down.
    QStringList stuck() const { return m_stuck; }
    /// A line for each item of the scene.
    QString describeCast() { return call("describeCast").toString(); }
    qint64 events() const { return m_hands.events(); }
    quint64 callbacks() const { return m_ledger.callbacks(); }

protected:
    bool eventFilter(QObject *receiver, QEvent *event) override;

private:
    void openWindow();
    void loadScene();
    void perform(const Step &step);
    void performWaiting(Step::Moment moment);
    void moveScene(QQuickWindow &window);
    void replaceWindow();
    void replaceEngine(int order);
    void deleteDeferred();
    void check(QPointF point);
    void checkScreenWorks();
    QQuickItem *stage() const;
    QJSValue call(const char *function, const QJSValueList &arguments = {});

    touchstage::test::Hardware &m_hardware;
    Library m_library;
    quint32 m_seed;
    Ledger m_ledger;
    Hands m_hands;
    std::map<Step::Moment, std::deque<Step>> m_waiting;
    std::unique_ptr<touchstage::test::Rig> m_rig;
    QQuickWindow m_otherWindow;
    std::unique_ptr<QQmlEngine> m_engine;
    std::unique_ptr<QQuickItem> m_scene;
    std::vector<QPointer<QObject>> m_doomed;
    QStringList m_stuck;
    bool m_moving = false;
    bool m_inStockHandler = false;
    int m_handlerDepth = 0;
    quint64 m_deeds = 0;
};
