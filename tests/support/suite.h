// A file tst_NAME.cpp is a suite: one Qt Test class, then one of the macros below, then
// `#include "tst_NAME.moc"`. The suites of a folder make one program, whose first argument is NAME.
#pragma once

#include <QGuiApplication>
#include <QTest>

#define TOUCHSTAGE_SUITE_WITH(Application, Class)                                                  \
    static const touchstage::test::Suite suiteOf##Class(                                           \
        __FILE__, touchstage::test::Suite::run<Application, Class>);
#define TOUCHSTAGE_SUITE(Class) TOUCHSTAGE_SUITE_WITH(QGuiApplication, Class)
#define TOUCHSTAGE_APPLESS_SUITE(Class) TOUCHSTAGE_SUITE_WITH(void, Class)

namespace touchstage::test {

struct Suite
{
    using Main = int (*)(int argc, char **argv);

    /// Offers the suite under the name of its file.
    Suite(const char *file, Main main);

    template<typename Application, typename Class>
    static int run(int argc, char **argv)
    {
        if constexpr (std::is_void_v<Application>) {
            Class tests;
            return QTest::qExec(&tests, argc, argv);
        } else {
            const Application application(argc, argv);
            Application::setAttribute(Qt::AA_Use96Dpi);
            return run<void, Class>(argc, argv);
        }
    }
};

} // namespace touchstage::test
