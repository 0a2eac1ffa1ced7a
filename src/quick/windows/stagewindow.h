#pragma once

#include "modal/modallevel.h"
#include "placement.h"
#include "qt/rows/rowpin.h"
#include "stagesight.h"
#include "types/actor.h"
#include "windowlayout.h"
#include "windowlook.h"

#include <QtGui/QAccessible>

#include <optional>

namespace touchstage {

class ModalMover;
class Stage;
class WindowNode;

class StageWindow : public touchstage::Actor
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString title READ title WRITE setTitle NOTIFY titleChanged FINAL)
    Q_PROPERTY(bool modal READ isModal WRITE setModal NOTIFY modalChanged FINAL)
    Q_PROPERTY(bool movable MEMBER m_movable NOTIFY movableChanged FINAL)
    Q_PROPERTY(bool resizable MEMBER m_resizable NOTIFY resizableChanged FINAL)
    Q_PROPERTY(bool keepWithinStage MEMBER m_keepWithinStage NOTIFY keepWithinStageChanged FINAL)
    Q_PROPERTY(qreal titleBarHeight READ titleBarHeight WRITE setTitleBarHeight RESET
                   resetTitleBarHeight NOTIFY titleBarHeightChanged FINAL)
    Q_PROPERTY(
        qreal resizeBorder READ resizeBorder WRITE setResizeBorder NOTIFY resizeBorderChanged FINAL)
    Q_PROPERTY(
        qreal minimumWidth READ minimumWidth WRITE setMinimumWidth NOTIFY minimumWidthChanged FINAL)
    Q_PROPERTY(qreal minimumHeight READ minimumHeight WRITE setMinimumHeight NOTIFY
                   minimumHeightChanged FINAL)
    Q_PROPERTY(qreal padding READ padding WRITE setPadding NOTIFY paddingChanged FINAL)
    Q_PROPERTY(QQuickItem *contentItem READ contentItem CONSTANT FINAL)
    Q_PROPERTY(
        QQuickItem *background READ background WRITE setBackground NOTIFY backgroundChanged FINAL)
    Q_PROPERTY(QQuickItem *header READ header WRITE setHeader NOTIFY headerChanged FINAL)
    Q_PROPERTY(QQuickItem *footer READ footer WRITE setFooter NOTIFY footerChanged FINAL)
    Q_PROPERTY(touchstage::WindowLook *look READ look CONSTANT)
    Q_PROPERTY(QQmlListProperty<QObject> contentData READ contentData CONSTANT FINAL)
    Q_CLASSINFO("DefaultProperty", "contentData")

public:
    StageWindow();
    ~StageWindow() override;

    QString title() const { return m_title; }
    void setTitle(const QString &title);
    bool isModal() const { return m_modal; }
    void setModal(bool modal);
    qreal titleBarHeight();
    void setTitleBarHeight(qreal height);
    void resetTitleBarHeight();
    qreal resizeBorder() const { return m_resizeBorder; }
    void setResizeBorder(qreal border);
    qreal minimumWidth() const { return m_minimumWidth.value_or(0); }
    void setMinimumWidth(qreal width);
    qreal minimumHeight() const { return m_minimumHeight.value_or(0); }
    void setMinimumHeight(qreal height);
    qreal padding() const { return m_padding; }
    void setPadding(qreal padding);

    virtual QQuickItem *contentItem() { return m_layout->content(); }
    QQmlListProperty<QObject> contentData() const { return m_layout->content()->data(); }
    QQuickItem *background() { return readPart(Part::Background); }
    void setBackground(QQuickItem *background);
    QQuickItem *header() { return readPart(Part::Header); }
    void setHeader(QQuickItem *header);
    QQuickItem *footer() { return readPart(Part::Footer); }
    void setFooter(QQuickItem *footer);
    WindowLook *look();

    bool contains(const QPointF &point) const override;

Q_SIGNALS:
    void titleChanged();
    void modalChanged();
    void movableChanged();
    void resizableChanged();
    void keepWithinStageChanged();
    void titleBarHeightChanged();
    void resizeBorderChanged();
    void minimumWidthChanged();
    void minimumHeightChanged();
    void paddingChanged();
    void backgroundChanged();
    void headerChanged();
    void footerChanged();

protected:
    using Part = WindowLayout::Part;
    /// The default parts are most of what a window costs, and many dialogs are never opened.
    enum class Parts { Unneeded, Needed, Created };

    /// The settings of its level, apart from the mode and the popup.
    virtual ModalLevel::Settings settings() { return {}; }
    /// Whether it is meant to be on the screen, wherever it is just now.
    virtual bool isPresented() const;
    /// Whether it is to be presented once it can be seen.
    virtual bool isWaiting() const { return false; }
    /// Whether an animation is bringing it in or taking it out.
    virtual bool isInTransition() const { return false; }
    /// It has been out of sight or reach, and is about to block again.
    virtual void resume() {}
    /// Whether it must keep its size and place for now.
    virtual bool staysStill() { return false; }
    /// Its parts have been given their sizes.
    virtual void fitContent() {}
    /// The Stage has been shown or hidden.
    virtual void followStageVisibility() { updateLift(); }
    /// A delegate that it has pinned no longer shows its row.
    virtual void loseRow() { setVisible(false); }
    /// It has been lifted or lowered. A modal keeps its rows, even while its page is hidden.
    virtual void updatePin();
    virtual void dismissByTap() {}
    /// Called when the window itself is hidden. Returns the focus to where it was before.
    virtual void giveFocusBack();
    /// Called once. Each part that the program has not set gets its default.
    virtual void createParts();

    Stage *stage() const;
    QQuickItem *home() const;
    bool isBeingMoved() const;
    bool isBlocking() const;
    WindowLayout &layout() const { return *m_layout; }
    Placement &placement() { return m_placement; }
    StageSight &sight() { return m_sight; }
    void updateSight();
    void updateLift();
    void updateSettings();
    /// For assistive tools. It is the name too, unless there is a title.
    void setDescription(const QString &description);
    /// Keeps the delegates around it and around `owner` on their rows.
    void pinRows(QQuickItem *owner);
    /// Creates the default parts, unless they are there. It waits until the window is complete.
    void needParts();
    /// The same for a property's getter.
    void needPartsToRead();
    /// Whether Layouts and positioners inside may wait for the next frame.
    enum class Settle { Later, Now };
    void layOut(Settle settle = Settle::Later);
    QSizeF largestSize() const;
    /// For a centred window.
    void updatePosition();

    void classBegin() override;
    void componentComplete() override;
    void updatePolish() override;
    void itemChange(ItemChange change, const ItemChangeData &data) override;
    void geometryChange(const QRectF &now, const QRectF &before) override;

    bool m_movable = true;
    QAccessible::Role m_role = QAccessible::Window;
    Parts m_parts = Parts::Needed;
    RowPin::Pointer m_rowPin;

private:
    static constexpr qreal fingerWideBorder = 32;

    qreal checkedLength(qreal value, const char *name) const;
    void updateAccessibleName();
    QQuickItem *readPart(Part part);
    WindowLayout::Metrics metrics() const;
    void applyOptions();
    QSizeF wantedSize() const;
    void watchImplicitSize();
    void place();
    void arrange();
    void fitStage();
    bool needsLift() const;
    bool wantsLevel() const;
    ModalLevel::Mode dueMode() const;
    ModalLevel::Settings dueSettings();
    void followStage();
    void raise(Stage &host);
    void changeMode();
    void lower();
    void setNodeMode(std::optional<ModalLevel::Mode> mode);
    void warnOfLargeMinimum();

    WindowNode *m_node;
    WindowLayout *m_layout = nullptr;
    ModalMover *m_mover;
    WindowLook *m_look = nullptr; // until it is first read
    Placement m_placement;
    StageSight m_sight{this};
    QPointer<Stage> m_stage;
    std::unique_ptr<QObject> m_stageWatch; // the context of its connections to the Stage
    QString m_title;
    QString m_description;
    QString m_accessibleName; // as last told to assistive tools
    std::optional<qreal> m_titleBarHeight;
    qreal m_announcedTitleBarHeight = 0;
    qreal m_resizeBorder = fingerWideBorder;
    std::optional<qreal> m_minimumWidth;
    std::optional<qreal> m_minimumHeight;
    std::optional<qreal> m_givenImplicitWidth;
    std::optional<qreal> m_givenImplicitHeight;
    QSizeF m_ownImplicitSize;
    qreal m_padding = 16;
    bool m_modal = false;
    bool m_wasRaisedAsModal = false;
    bool m_resizable = false;
    bool m_keepWithinStage = true;
    bool m_layingOut = false;
    bool m_warnedOfMinimum = false;
};

} // namespace touchstage
