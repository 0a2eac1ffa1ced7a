#include "dialogs.h"

#include "qt/stocktypes.h"

#include <touchstage/inspection.h>

#include <QtGui/QGuiApplication>

namespace touchstage {

namespace {

void setClosePolicy(QObject *dialog, const QVariant &policy)
{
    const QSignalBlocker quiet(dialog);
    dialog->setProperty("closePolicy", policy);
}

void collectPopups(const QQuickItem *parent, QList<OpenDialog> &found)
{
    const QList<QQuickItem *> children = parent->childItems();
    for (QQuickItem *child : children) {
        if (isA(child, Stock::Overlay))
            collectPopups(child, found);
        else if (isA(child, Stock::PopupItem) && child->isVisible())
            found.prepend({child->parent(), child});
    }
}

} // namespace

QList<OpenDialog> popupsIn(const QQuickWindow &window)
{
    QList<OpenDialog> popups;
    collectPopups(window.contentItem(), popups);
    const QWindowList windows = QGuiApplication::allWindows();
    for (const QWindow *other : windows) {
        if (isA(other, Stock::PopupWindow) && other->transientParent() == &window)
            collectPopups(static_cast<const QQuickWindow *>(other)->contentItem(), popups);
    }
    return popups;
}

QList<OpenDialog> dialogsIn(const QQuickWindow &window)
{
    QList<OpenDialog> dialogs = popupsIn(window);
    const QList<QQuickItem *> stages = stagesIn(&window);
    for (const QQuickItem *stage : stages) {
        if (auto *modal = stage->property("topModal").value<QQuickItem *>())
            dialogs.append(OpenDialog{modal, modal});
    }
    return dialogs;
}

HoldOpen::HoldOpen(const QList<OpenDialog> &dialogs)
{
    constexpr int noAutoClose = 0;
    for (const OpenDialog &dialog : dialogs) {
        if (const QVariant policy = dialog.object->property("closePolicy"); policy.isValid()) {
            m_policies.append({dialog.object, policy});
            setClosePolicy(dialog.object, noAutoClose);
        }
    }
}

HoldOpen::~HoldOpen()
{
    for (const auto &[dialog, policy] : std::as_const(m_policies)) {
        if (dialog)
            setClosePolicy(dialog, policy);
    }
}

} // namespace touchstage
