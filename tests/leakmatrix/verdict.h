#pragma once

#include <QString>

namespace touchstage::test {

// README.md says what each one means.
enum class Verdict { Ok, Leak, Stuck, Dead, Invalid };

struct Result
{
    Verdict verdict;
    QString detail;
};

} // namespace touchstage::test
