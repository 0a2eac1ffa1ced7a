#pragma once

#include <touchstage/export.h>

namespace touchstage {

class Tracked;

/// The untyped part of a Handle: a link in the list of those that watch one object.
class HandleLink
{
protected:
    HandleLink() = default;
    ~HandleLink() { unlink(); }
    Q_DISABLE_COPY_MOVE(HandleLink)

    Tracked *tracked() const { return m_tracked; }
    inline void link(Tracked *tracked);
    void unlink()
    {
        if (!m_tracked)
            return;
        *m_referrer = m_next;
        if (m_next)
            m_next->m_referrer = m_referrer;
        m_tracked = nullptr;
    }

private:
    friend class Tracked;
    Tracked *m_tracked = nullptr;
    HandleLink *m_next = nullptr;
    HandleLink **m_referrer = nullptr;
};

/// An object that Handles can watch.
class TOUCHSTAGE_CORE_EXPORT Tracked
{
public:
    Tracked() = default;
    virtual ~Tracked() { expireHandles(); }
    Q_DISABLE_COPY_MOVE(Tracked)

    /// Whether any Handle points to it.
    bool isWatched() const { return m_handles; }

protected:
    /// For a destructor that runs callbacks, which must find the object gone.
    void expireHandles()
    {
        for (; m_handles; m_handles = m_handles->m_next)
            m_handles->m_tracked = nullptr;
    }

private:
    friend class HandleLink;
    HandleLink *m_handles = nullptr;
};

// GCC does not see that a link on the stack takes itself out of the list again.
QT_WARNING_PUSH
QT_WARNING_DISABLE_GCC("-Wpragmas")
QT_WARNING_DISABLE_GCC("-Wdangling-pointer")
void HandleLink::link(Tracked *tracked)
{
    unlink();
    m_tracked = tracked;
    if (!tracked)
        return;
    m_referrer = &tracked->m_handles;
    m_next = tracked->m_handles;
    if (m_next)
        m_next->m_referrer = &m_next;
    tracked->m_handles = this;
}
QT_WARNING_POP

/// A pointer that turns null when its object is destroyed. It never allocates.
template<typename T>
class Handle : private HandleLink
{
public:
    Handle() = default;
    Handle(T *object) { link(object); }
    Handle(const Handle &other) : HandleLink() { link(other.tracked()); }
    ~Handle() = default;

    Handle &operator=(T *object)
    {
        link(object);
        return *this;
    }
    Handle &operator=(const Handle &other)
    {
        if (this != &other)
            link(other.tracked());
        return *this;
    }

    T *get() const { return static_cast<T *>(tracked()); }
    T *operator->() const { return get(); }
    operator T *() const { return get(); }
};

} // namespace touchstage
