#pragma once

#include "mirroreditem.h"
#include "values.h"

#include <touchstage/dispatcher.h>

namespace touchstage {

class TouchLayer : public touchstage::MirroredItem
{
    Q_OBJECT
    QML_NAMED_ELEMENT(TouchLayer)
    Q_PROPERTY(int priority READ priority WRITE setPriority NOTIFY priorityChanged FINAL)
    Q_PROPERTY(Mode mode READ mode WRITE setMode NOTIFY modeChanged FINAL)
    Q_PROPERTY(bool swallowsTouches READ swallowsTouches WRITE setSwallowsTouches NOTIFY
                   swallowsTouchesChanged FINAL)
    Q_PROPERTY(bool touchEnabled READ isTouchEnabled WRITE setTouchEnabled NOTIFY
                   touchEnabledChanged FINAL)
    Q_PROPERTY(bool preventStealing MEMBER m_preventStealing NOTIFY preventStealingChanged FINAL)
    Q_PROPERTY(QList<touchstage::TouchValue> touches READ touches NOTIFY touchesChanged FINAL)

public:
    enum Mode : int { OneByOne, AllAtOnce };
    Q_ENUM(Mode)

    TouchLayer();
    ~TouchLayer() override;

    int priority() const;
    void setPriority(int priority);
    Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    bool swallowsTouches() const;
    void setSwallowsTouches(bool swallows);
    bool isTouchEnabled() const { return m_touchEnabled; }
    void setTouchEnabled(bool enabled);
    QList<TouchValue> touches();

    /// Layers that are created together join their Stages together, in the order of the file.
    static void admitNewcomers();

Q_SIGNALS:
    void priorityChanged();
    void modeChanged();
    void swallowsTouchesChanged();
    void touchEnabledChanged();
    void preventStealingChanged();
    void touchesChanged();

    void touchBegan(const touchstage::TouchValue &touch);
    void touchMoved(const touchstage::TouchValue &touch);
    void touchEnded(const touchstage::TouchValue &touch);
    void touchCanceled(const touchstage::TouchValue &touch);
    void touchesBegan(const QList<touchstage::TouchValue> &touches);
    void touchesMoved(const QList<touchstage::TouchValue> &touches);
    void touchesEnded(const QList<touchstage::TouchValue> &touches);
    void touchesCanceled(const QList<touchstage::TouchValue> &touches);

protected:
    void classBegin() override;
    void componentComplete() override;
    void itemChange(ItemChange change, const ItemChangeData &data) override;

private Q_SLOTS:
    void retire();

private:
    class Area;
    template<typename Base>
    class Face;
    class OneByOneFace;
    class AllAtOnceFace;
    enum class Change { Held, LetGo };

    Delegate &delegate() const;
    void updateEnabled();
    void join();
    void note(const Touches &touches, Change change);
    QList<TouchValue> valuesOf(const Touches &touches);

    std::unique_ptr<OneByOneFace> m_oneByOne;
    std::unique_ptr<AllAtOnceFace> m_allAtOnce;
    Touches m_held;
    Mode m_mode = OneByOne;
    bool m_touchEnabled = true;
    bool m_preventStealing = false;
    bool m_retired = false;
};

} // namespace touchstage
