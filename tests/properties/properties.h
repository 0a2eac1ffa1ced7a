#pragma once

#include <rapidcheck.h>

/// Up to `length` things, each decoded from 64 random bits. A failure shrinks by dropping some.
template<typename T>
rc::Gen<std::vector<T>> sequenceOf(int length)
{
    const auto bits = rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>());
    const auto thing = rc::gen::noShrink(rc::gen::map(bits, &T::fromBits));
    return rc::gen::scale(double(length) / rc::kNominalSize,
                          rc::gen::container<std::vector<T>>(thing));
}

// Each returns whether its property held.
bool checkPromises();
bool checkIndex();
bool checkExplanations();
