// What a large scene costs to load, draw, change and click. README.md describes the measures.
#include "injector.h"
#include "subject.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStyleHints>
#include <QtGui/qtestsupport_gui.h>

#include <ctime>
#include <functional>
#include <random>

#include <unistd.h>

using namespace touchstage::bench;

namespace {

// Skips destructors, which for a million items take longer than the measures.
[[noreturn]] void finish(FILE *stream, const QByteArray &line)
{
    std::fprintf(stream, "%s\n", line.constData());
    std::fflush(stream);
    std::_Exit(stream == stdout ? EXIT_SUCCESS : EXIT_FAILURE);
}

void expect(bool holds, const QByteArray &otherwise)
{
    if (!holds)
        finish(stderr, "crowdbench: " + otherwise);
}

double residentBytes()
{
    QFile pages("/proc/self/statm");
    expect(pages.open(QIODevice::ReadOnly), "the system does not tell the resident size");
    return pages.readAll().split(' ').value(1).toDouble() * double(sysconf(_SC_PAGESIZE));
}

// Of all threads.
double cpuMilliseconds(const std::function<void()> &work)
{
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC;
}

class Session
{
public:
    Session(Subject &subject, int count, int budgetMs)
        : m_subject(subject), m_grid(count), m_budgetMs(budgetMs)
    {
    }

    QJsonObject measure()
    {
        m_subject.drawFrame();
        const double residentBefore = residentBytes();
        QJsonObject result{{"qt", qVersion()}, {"count", m_grid.rowCount()}};
        result["load_ms"] = frameAfter([this] { m_subject.load(m_grid); });
        expectDrawn();
        result["pan_ms"] = median(&Session::pan);
        result["jump_ms"] = median(&Session::jump);
        result["click_ms"] = median(&Session::click);
        result["change_ms"] = median(&Session::change);
        result["zoom_ms"] = median(&Session::zoom);
        expectInked();
        result["bytes_per_row"] = (residentBytes() - residentBefore) / m_grid.rowCount();
        return result;
    }

private:
    static constexpr QPointF middle{Subject::size / 2.0, Subject::size / 2.0};

    double median(double (Session::*sample)(int step))
    {
        std::vector<double> times;
        for (double spent = 0; times.size() < 5 || (spent < m_budgetMs && times.size() < 200);)
            spent += times.emplace_back((this->*sample)(int(times.size())));
        std::sort(times.begin(), times.end());
        return times[times.size() / 2];
    }

    double frameAfter(const std::function<void()> &work)
    {
        return cpuMilliseconds([&] {
            work();
            m_subject.drawFrame();
        });
    }

    int anyRow() { return int(m_random() % unsigned(m_grid.rowCount())); }

    double pan(int step)
    {
        return frameAfter([&] { m_subject.look(QPointF(7, 5) * (step + 1), 1); });
    }

    double jump(int step)
    {
        m_row = anyRow();
        m_corner = m_grid.rectOf(m_row).center() - middle;
        const double time = frameAfter([this] { m_subject.look(m_corner, 1); });
        if (step % 10 == 0)
            expectDrawn();
        return time;
    }

    // The clock counts microseconds, so a sample is several clicks.
    double click(int)
    {
        constexpr int clicks = 20;
        const auto clickOften = [this] {
            for (int i = 0; i < clicks; ++i) {
                m_input.mouse(QEvent::MouseButtonPress, middle);
                m_input.mouse(QEvent::MouseButtonRelease, middle);
                expect(m_subject.takeClickedRow() == m_row, "a click missed its row");
            }
        };
        return cpuMilliseconds(clickOften) / clicks;
    }

    double change(int step)
    {
        const double time = frameAfter([this] {
            for (int i = 0; i < 1000; ++i)
                m_grid.shift(i == 0 ? m_row : anyRow());
        });
        if (step % 10 == 0)
            expectDrawn();
        return time;
    }

    double zoom(int step)
    {
        const qreal whole = Subject::size / m_grid.extent();
        return frameAfter([&] { m_subject.look({}, whole * (1 + step % 20 * 0.01)); });
    }

    void expectDrawn()
    {
        const QPointF inside = m_grid.rectOf(m_row).bottomRight() - m_corner - QPointF(4, 4);
        expect(m_subject.picture().pixel(inside.toPoint()) == Grid::colorOf(m_row).rgb(),
               "a row in sight is not drawn");
    }

    void expectInked()
    {
        const QImage picture = m_subject.picture().convertToFormat(QImage::Format_RGB32);
        const auto *pixels = reinterpret_cast<const QRgb *>(picture.constBits());
        const int count = picture.width() * picture.height();
        expect(std::count(pixels, pixels + count, 0xffffffff) < count * 0.85,
               "the whole grid is nearly blank");
    }

    Subject &m_subject;
    Grid m_grid;
    int m_budgetMs;
    Injector m_input{m_subject.window()};
    std::mt19937 m_random{1};
    int m_row = 0; // the one that was jumped to
    QPointF m_corner;
};

} // namespace

int main(int argc, char **argv)
{
    const QApplication app(argc, argv);
    QGuiApplication::styleHints()->setMouseDoubleClickInterval(0);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({{"scene", "The QML scene. Without one, QGraphicsView is measured.", "file"},
                       {"I", "A QML import path.", "path"},
                       {"count", "How many rows, from 1,000 to 1,000,000.", "n", "1000000"},
                       {"budget", "The time for each measure.", "ms", "2000"}});
    parser.process(app);
    const int count = parser.value("count").toInt();
    expect(count >= 1000 && count <= 1'000'000, "--count must be from 1,000 to 1,000,000");

    const std::unique_ptr<Subject> subject =
        parser.isSet("scene") ? quickSubject(parser.value("scene"), parser.values("I"))
                              : graphicsViewSubject();
    expect(subject && QTest::qWaitForWindowExposed(&subject->window()), "no window was shown");
    Session session(*subject, count, parser.value("budget").toInt());
    finish(stdout, QJsonDocument(session.measure()).toJson(QJsonDocument::Compact));
}
