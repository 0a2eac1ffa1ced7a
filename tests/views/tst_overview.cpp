// What an ActorView draws, with any renderer.
#include "boxmodel.h"

#include <QPainter>

using namespace touchstage::test;

namespace {

// `world` is the camera where the view's own place is not.
constexpr char drawnScene[] = R"(
    import QtQuick
    import TouchStage

    Stage {
        Rectangle { anchors.fill: parent; color: "white" }
        Item {
            y: 20; width: 400; height: 280
            clip: true

            Item {
                id: world
                y: -20
                transformOrigin: Item.TopLeft

                ActorView {
                    id: view
                    delegate: Actor {
                        id: box
                        required property color color
                        Rectangle { anchors.fill: parent; color: box.color }
                    }
                }
                Rectangle { id: neighbour; width: 10; height: 10; color: "black"; visible: false }
            }
        }
    }
)";

// The threaded render loop has one of its own, beside that of the simulated hardware.
constexpr char ofTwoAnimationDrivers[] = "QUnifiedTimer";

class Picture
{
public:
    explicit Picture(Screen &screen)
        : m_image(screen.rig().window().grabWindow().convertToFormat(QImage::Format_RGB32))
    {
    }

    /// Of a point in the window.
    QRgb at(QPointF point) const
    {
        const QPointF pixel = point * m_image.width() / 400;
        return m_image.pixel(int(pixel.x()), int(pixel.y()));
    }

    /// The first pixel that differs from a plain painting of the rows, in words.
    QString difference(const BoxModel &model, const QTransform &toWindow) const
    {
        QList<Box> boxes = model.boxes();
        std::stable_sort(boxes.begin(), boxes.end(),
                         [](const Box &a, const Box &b) { return a.z < b.z; });
        QImage due(m_image.size(), QImage::Format_RGB32);
        due.setDevicePixelRatio(due.width() / 400.0);
        due.fill(Qt::white);
        QPainter painter(&due);
        for (const Box &box : std::as_const(boxes))
            painter.fillRect(toWindow.mapRect(box.rect) & QRectF(0, 20, 400, 280), box.color);
        if (due == m_image)
            return {};
        int at = 0;
        const auto pixel = [&at](const QImage &of) {
            return of.pixel(at % of.width(), at / of.width());
        };
        while (pixel(m_image) == pixel(due))
            ++at;
        return QString::asprintf("%d, %d is %x and not %x", at % due.width(), at / due.width(),
                                 pixel(m_image), pixel(due));
    }

    int count(QRgb color) const
    {
        const auto *first = reinterpret_cast<const QRgb *>(m_image.constBits());
        return int(std::count(first, first + m_image.width() * m_image.height(), color));
    }

private:
    QImage m_image;
};

QList<Box> scattered(std::mt19937 &random, int count, QPointF corner, int largest)
{
    const auto below = [&random](int limit) { return int(random() % unsigned(limit)); };
    QList<Box> boxes;
    while (boxes.size() < count) {
        const int most = below(8) == 0 ? largest : 14;
        const QRectF rect(below(440) - 20, below(340) - 20, 1 + below(most), 1 + below(most));
        boxes.append({rect.translated(corner), QColor(QRgb(random())), below(6) == 0 ? 1.0 : 0.0});
    }
    return boxes;
}

} // namespace

class OverviewTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyPixelShowsItsTopRowThroughChanges_data()
    {
        QTest::addColumn<QPointF>("corner");
        QTest::addColumn<QString>("camera");
        QTest::addColumn<int>("largest");
        QTest::newRow("boxes alone") << QPointF() << "view" << 14;
        QTest::newRow("boxes between delegates") << QPointF(300, -70) << "world" << 120;
        QTest::newRow("a pile") << QPointF() << "view.maximumDelegates = 3, view" << 900;
        QTest::newRow("far off") << QPointF(1e9 + 37, -1e9 - 11) << "view" << 120;
        QTest::newRow("in a world that is far off") << QPointF(1e9 + 37, 1e9 + 5) << "world" << 120;
    }

    void everyPixelShowsItsTopRowThroughChanges()
    {
        QFETCH(QPointF, corner);
        QFETCH(const QString, camera);
        QFETCH(const int, largest);
        std::mt19937 random(1);
        BoxModel model;
        model.reset(scattered(random, 300, corner, largest));
        Screen screen(drawnScene, ofTwoAnimationDrivers);
        const ViewProbe view(screen, model);
        auto *moved = screen.evaluate(camera).value<QQuickItem *>();
        moved->setPosition(moved->position() - corner);

        const std::function<void()> changes[] = {
            [] {},
            [&] { model.change(100, scattered(random, 30, corner, largest)); },
            [&] { model.insert(50, scattered(random, 30, corner, largest)); },
            [&] { model.remove(200, 40); },
            [&] { model.move(0, 40, 250); },
            [&] { model.shuffle(random); },
            [&] {
                moved->setPosition(moved->position() - QPointF(13, 7)), corner += {13, 7};
            },
            [&] { model.reset(scattered(random, 200, corner, largest)); },
            [&] { model.remove(0, model.rowCount()); },
        };
        for (const std::function<void()> &change : changes) {
            change();
            const auto toWindow = QTransform::fromTranslate(-corner.x(), -corner.y());
            QCOMPARE(Picture(screen).difference(model, toWindow), "");
        }
    }

    void neighboursOfAFarViewAreInPlaceThereAndBack()
    {
        BoxModel model;
        model.reset({{{1e9, 1e9, 50, 50}}});
        Screen screen(drawnScene, ofTwoAnimationDrivers);
        const ViewProbe view(screen, model);
        screen.evaluate("world.x = world.y = -1e9 + 33; neighbour.x = neighbour.y = 1e9 + 70;"
                        "neighbour.visible = true");
        QCOMPARE(Picture(screen).at({103.5, 123.5}), 0xff000000);
        screen.evaluate(
            "view.parent = null; world.x = world.y = 0; neighbour.x = neighbour.y = 50");
        QCOMPARE(Picture(screen).at({50.5, 70.5}), 0xff000000);
    }

    void boxesFollowAQuarterTurnAMirrorAndATransform()
    {
        std::mt19937 random(2);
        BoxModel model;
        model.reset(scattered(random, 300, {}, 60));
        Screen screen(drawnScene, ofTwoAnimationDrivers);
        const ViewProbe view(screen, model);
        for (const char *camera :
             {"view.rotation = 90; view.x = 350",
              "view.rotation = 0; view.scale = -2; view.y = 400",
              "view.scale = 1; view.x = view.y = 0; view.transform = Qt.createQmlObject("
              "'import QtQuick; Scale {}', view); view.x = 1",
              "view.transform[0].xScale = 3"}) {
            screen.evaluate(camera);
            screen.rig().frame();
            QCOMPARE(Picture(screen).difference(model, view->itemTransform({}, {})), "");
        }
    }

    void aTurnedViewFillsTheCornersOfTheWindow()
    {
        BoxModel model;
        model.reset({{{-1000, -1000, 2000, 2000}, Qt::blue}, {{100, -4, 8, 8}, Qt::green}});
        Screen screen(drawnScene, ofTwoAnimationDrivers);
        const ViewProbe view(screen, model);
        screen.evaluate("view.delegate = null; view.rotation = 30; view.x = view.y = 100");
        const Picture picture(screen);
        for (const QPointF corner : {QPointF(2, 22), {397, 22}, {2, 297}, {397, 297}})
            QCOMPARE(picture.at(corner), 0xff0000ff);
        QCOMPARE(picture.at(view->mapToScene({104, 0})), 0xff00ff00);
    }

    void aRowSmallerThanAPixelHasOne()
    {
        BoxModel model;
        model.reset({{{100'300, 100'300, 1, 1}}, {{200'000, 200'000, 0, 0}}});
        Screen screen(drawnScene, ofTwoAnimationDrivers);
        const ViewProbe view(screen, model);
        view.look({}, 0.001);
        const Picture picture(screen);
        QCOMPARE(picture.at({100.3, 100.3}), 0xffff0000);
        QCOMPARE(picture.count(0xffff0000), 1);
    }

    void aDenseCrowdShowsItsColoursAndItsChanges()
    {
        QList<Box> boxes;
        for (int y = 0; y < 200; ++y) {
            for (int x = 0; x < 200; ++x)
                boxes.append({QRectF(x, y, 0.5, 0.5), x < 100 ? Qt::red : Qt::blue});
        }
        BoxModel model;
        model.reset(boxes);
        Screen screen(drawnScene, ofTwoAnimationDrivers);
        const ViewProbe view(screen, model);
        view.look({-1000, -1000}, 0.1);
        const Picture before(screen);
        for (int i = 0; i < 20; ++i) {
            if (i < 8 || i > 11)
                QCOMPARE(before.at({100.5 + i, 100.5 + i}), i < 10 ? 0xffff0000 : 0xff0000ff);
        }
        QCOMPARE(before.at({98, 110}), 0xffffffff);

        model.change(5, {{{105, 105, 0.5, 0.5}, Qt::green, 1}});
        QVERIFY(Picture(screen).count(0xff00ff00) > 0);
        model.remove(5);
        QCOMPARE(Picture(screen).count(0xff00ff00), 0);
    }

    void translucentBoxesBlend()
    {
        BoxModel model;
        model.reset({{{50, 50, 10, 10}, Qt::blue},
                     {{55, 50, 10, 10}, QColor(255, 0, 0, 102)},
                     {{50, 50, 15, 10}, Qt::transparent}});
        Screen screen(drawnScene, ofTwoAnimationDrivers);
        const ViewProbe view(screen, model);
        const Picture picture(screen);
        QCOMPARE(picture.at({52, 55}), 0xff0000ff);
        QCOMPARE(picture.at({57, 55}), 0xff660099);
        QCOMPARE(picture.at({62, 55}), 0xffff9999);
    }

    void noBoxIsDrawnBeneathADelegate()
    {
        BoxModel model;
        model.reset({{{50, 50, 20, 20}}});
        Screen screen(drawnScene, ofTwoAnimationDrivers);
        const ViewProbe view(screen, model);
        view.itemAtIndex(0)->setOpacity(0);
        QCOMPARE(Picture(screen).at({60, 60}), 0xffffffff);
        view->setProperty("detailSize", 21);
        QCOMPARE(Picture(screen).at({60, 60}), 0xffff0000);
    }
};

TOUCHSTAGE_SUITE(OverviewTest)
#include "tst_overview.moc"
