#include "suite.h"

#include <QFileInfo>
#include <QMap>

#include <cstdio>

using touchstage::test::Suite;

namespace {

QMap<QString, Suite::Main> &suites()
{
    static QMap<QString, Suite::Main> byName;
    return byName;
}

} // namespace

Suite::Suite(const char *file, Main main)
{
    suites().insert(QFileInfo(file).baseName().section('_', 1), main);
}

int main(int argc, char **argv)
{
    const Suite::Main suite = argc > 1 ? suites().value(argv[1]) : nullptr;
    if (!suite) {
        std::fprintf(stderr, "Usage: %s SUITE [Qt Test's options and functions]\nSuites: %s\n",
                     argv[0], qPrintable(suites().keys().join(' ')));
        return 2;
    }
    argv[1] = argv[0];
    return suite(argc - 1, argv + 1);
}
