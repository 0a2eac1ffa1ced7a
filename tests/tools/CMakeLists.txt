touchstage_add_test(tst_tools SOURCES tst_tools.cpp LIBRARIES TouchStage::Test)

# Misuse must fail a Qt Test function, so this one is run apart and expected to.
touchstage_add_check(tst_tools_misuse COMMAND tst_tools misuseFailsTheRunningTest
    ENVIRONMENT TOUCHSTAGE_TEST_MISUSE=1)
set_tests_properties(tst_tools_misuse PROPERTIES PASS_REGULAR_EXPRESSION
    "FAIL! +: Tools::misuseFailsTheRunningTest.. StageTester: tap..: .* is hidden")
