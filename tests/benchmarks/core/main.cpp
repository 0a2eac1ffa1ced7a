// Measures one workload of the core. `run`, beside this file, makes the table.

#include <touchstage/router.h>

#include <valgrind/callgrind.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <deque>
#include <map>
#include <numeric>
#include <random>

using namespace touchstage;

namespace {

long allocations = 0;

struct Layer : TargetedDelegate
{
    void touchBegan(Offer &offer) override
    {
        ++calls;
        if (claims)
            offer.claim();
    }
    void touchMoved(const Touch &) override { ++calls; }

    bool claims = false;
    long calls = 0;
};

struct Button : Listener
{
    void hear(Event &event) override
    {
        ++calls;
        event.handle();
    }

    Node node;
    long calls = 0;
};

void require(bool condition)
{
    if (!condition)
        qFatal("The work did not reach its receiver");
}

/// Does the work once to warm up, then `rounds` times. Prints the nanoseconds (of the median round)
/// and the allocations for each of a round's `units`. Callgrind counts the same stretches.
template<typename Work, typename Reset>
void measure(int rounds, int units, Work work, Reset reset)
{
    work();
    std::vector<double> times;
    long allocated = 0;
    CALLGRIND_START_INSTRUMENTATION;
    for (int round = 0; round < rounds; ++round) {
        reset();
        const long before = allocations;
        const auto start = std::chrono::steady_clock::now();
        CALLGRIND_TOGGLE_COLLECT;
        work();
        CALLGRIND_TOGGLE_COLLECT;
        const std::chrono::duration<double, std::nano> time =
            std::chrono::steady_clock::now() - start;
        allocated += allocations - before;
        times.push_back(time.count());
    }
    std::sort(times.begin(), times.end());
    std::printf("%d %f %f\n", rounds * units, times[rounds / 2] / units,
                double(allocated) / (rounds * units));
}

/// Delegates of which only the last to be asked claims.
struct Crowd
{
    explicit Crowd(int size) : layers(size)
    {
        layers.front().claims = true;
        for (Layer &layer : layers)
            router.dispatcher().add(layer);
    }

    Router router;
    std::deque<Layer> layers;
    const Touches finger{{0, {10, 10}}};
};

void began(int size)
{
    Crowd crowd(size);
    measure(
        21, 1, [&] { crowd.router.press(crowd.finger); },
        [&] { crowd.router.release(crowd.finger); });
    for (const Layer &layer : crowd.layers)
        require(layer.calls == 22);
}

void moved(int size)
{
    Crowd crowd(size);
    crowd.router.press(crowd.finger);
    Touches finger = crowd.finger;
    const auto drag = [&] {
        for (int i = 0; i < 1000; ++i) {
            finger[0].position.rx() += 1;
            crowd.router.move(finger);
        }
    };
    measure(21, 1000, drag, [] {});
    require(crowd.layers.front().calls == 1 + 22 * 1000);
}

/// Includes the first press, which is when the delegates are sorted.
void registered(int size)
{
    Router router;
    std::deque<Layer> layers(size);
    std::mt19937 random(1);
    for (Layer &layer : layers)
        layer.setPriority(int(random() % 2000) - 1000);
    const auto add = [&] {
        for (Layer &layer : layers)
            router.dispatcher().add(layer);
        router.press({{0, {10, 10}}});
    };
    measure(5, 1, add, [&] { router.dispatcher().clear(); });
    require(layers.back().calls == 6);
}

enum class Arrival { InRows, Shuffled };

/// Taps at random on a square grid of siblings.
template<Arrival arrival>
void tapped(int size)
{
    Router router;
    std::deque<Button> buttons(size);
    const int columns = int(std::ceil(std::sqrt(size)));
    std::mt19937 random(1);
    std::vector<int> cells(size);
    std::iota(cells.begin(), cells.end(), 0);
    if (arrival == Arrival::Shuffled)
        std::shuffle(cells.begin(), cells.end(), random);
    for (int i = 0; i < size; ++i) {
        const int row = cells[i] / columns;
        buttons[i].node.setGeometry(QRectF(cells[i] % columns * 10, row * 10, 9, 9));
        buttons[i].node.addListener(buttons[i]);
        router.scene().root().addChild(buttons[i].node);
    }
    std::vector<QPointF> points(1000);
    const auto aim = [&] {
        for (QPointF &point : points)
            point = buttons[random() % size].node.geometry().center();
    };
    Touches finger(1);
    const auto tap = [&] {
        for (const QPointF point : points) {
            finger[0].position = point;
            router.press(finger);
            router.release(finger);
        }
    };
    aim();
    measure(11, 1000, tap, aim);
    long calls = 0;
    for (const Button &button : buttons)
        calls += button.calls;
    require(calls == 12 * 1000 * 2);
}

} // namespace

// Qt's containers call malloc() and operator new ends there too, so these see every allocation.
extern "C" {
void *__libc_malloc(size_t size);
void *__libc_realloc(void *memory, size_t size);

void *malloc(size_t size) noexcept
{
    ++allocations;
    return __libc_malloc(size);
}

void *realloc(void *memory, size_t size) noexcept
{
    ++allocations;
    return __libc_realloc(memory, size);
}
}

int main(int argc, char **argv)
{
    const std::map<std::string, void (*)(int)> workloads{{"began", began},
                                                         {"move", moved},
                                                         {"register", registered},
                                                         {"tap", tapped<Arrival::InRows>},
                                                         {"shuffled", tapped<Arrival::Shuffled>}};
    if (argc != 3 || !workloads.count(argv[1]) || std::atoi(argv[2]) < 1) {
        std::fprintf(stderr, "Usage: %s began|move|register|tap|shuffled SIZE\n", argv[0]);
        return 2;
    }
    workloads.at(argv[1])(std::atoi(argv[2]));
}
