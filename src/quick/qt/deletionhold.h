#pragma once

#include <QtCore/QPointer>

#include <vector>

namespace touchstage {

/// Puts off deferred deletions. A handler may spin an event loop while Qt holds plain pointers to
/// its targets.
class DeletionHold
{
public:
    /// Returns false for an object that Qt's delivery cannot be holding.
    bool hold(QObject *object);
    void release();

private:
    std::vector<QPointer<QObject>> m_objects;
};

} // namespace touchstage
