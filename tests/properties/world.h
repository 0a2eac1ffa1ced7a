#pragma once

#include "action.h"
#include "probe.h"

#include <array>
#include <string>

/// A small, crowded scene that performs actions and checks the promises after each of them and
/// inside each callback. It works out what is shown and what is covered by itself, from the tree.
class World
{
public:
    /// Starts with every slot filled, in a way that follows from the seed.
    explicit World(quint64 seed);
    ~World();

    void step(const Action &action);
    /// Lifts every finger and key, after which nobody may hold one.
    void finish();
    /// The first broken promise, if any.
    const std::string &fault() const { return m_fault; }
    quint64 callbacks() const { return m_callbacks; }

    void fail(const char *fault);
    void checkMayHear(Probe &probe);
    /// Performs the delayed actions that are due.
    void react();

private:
    static constexpr int fingerCount = 10;

    void perform(const Action &action);
    void sendInput(const Action &action);
    void interfere(const Action &action);
    void changeNode(const Action &action);
    void changeProbe(const Action &action);
    void destroyNode(std::unique_ptr<Node> &slot);
    /// A node, or nothing.
    Node *nodeAt(int index) const;
    Node &parentAt(int index) const;
    /// Mostly a finger that is down.
    int fingerOf(const Action &action) const;

    std::vector<Node *> shownInPaintOrder() const;
    const char *whyDeaf(Probe &probe) const;
    void checkState();
    void checkUndisturbed(const Action &action, int finger);

    std::unique_ptr<Router> m_router = std::make_unique<Router>();
    std::array<std::unique_ptr<Node>, 8> m_nodes;
    std::array<std::unique_ptr<Probe>, 16> m_probes;
    std::vector<Action> m_delayed;
    bool m_disturbed = false;
    quint64 m_callbacks = 0;
    std::string m_fault;
};
