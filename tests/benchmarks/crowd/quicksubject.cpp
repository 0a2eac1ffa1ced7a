#include "subject.h"

#include <QEventLoop>
#include <QQmlEngine>
#include <QQuickItem>
#include <QQuickView>

namespace touchstage::bench {

namespace {

class QuickSubject : public Subject
{
public:
    QWindow &window() override { return view; }
    void load(Grid &grid) override { set("rows", QVariant::fromValue<QObject *>(&grid)); }
    QImage picture() override { return view.grabWindow(); }

    void look(QPointF corner, qreal zoom) override
    {
        set("zoom", zoom);
        set("corner", corner);
    }

    void drawFrame() override
    {
        QEventLoop untilSwapped;
        QObject::connect(&view, &QQuickWindow::frameSwapped, &untilSwapped, &QEventLoop::quit,
                         Qt::QueuedConnection);
        view.update();
        untilSwapped.exec();
    }

    int takeClickedRow() override
    {
        const QVariant row = view.rootObject()->property("clickedRow");
        set("clickedRow", -1);
        return row.toInt();
    }

    QQuickView view;

private:
    void set(const char *name, const QVariant &value)
    {
        view.rootObject()->setProperty(name, value);
    }
};

} // namespace

std::unique_ptr<Subject> quickSubject(const QString &scene, const QStringList &importPaths)
{
    auto subject = std::make_unique<QuickSubject>();
    QQuickView &view = subject->view;
    view.engine()->setImportPathList(importPaths + view.engine()->importPathList());
    view.setResizeMode(QQuickView::SizeRootObjectToView);
    view.resize(Subject::size, Subject::size);
    view.setSource(QUrl::fromLocalFile(scene));
    view.show();
    return view.rootObject() ? std::move(subject) : nullptr;
}

} // namespace touchstage::bench
