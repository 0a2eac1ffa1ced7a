touchstage_add_suites(tooltests PREFIX tst_ LIBRARIES TouchStage::Test)
touchstage_add_check(tst_rig_scaled COMMAND tooltests rig ENVIRONMENT QT_SCALE_FACTOR=1.5)

# Misuse must fail a Qt Test function, so this one is run apart and expected to.
touchstage_add_check(tst_tools_misuse COMMAND tooltests tools misuseFailsTheRunningTest
    ENVIRONMENT TOUCHSTAGE_TEST_MISUSE=1)
set_tests_properties(tst_tools_misuse PROPERTIES PASS_REGULAR_EXPRESSION
    "FAIL! +: Tools::misuseFailsTheRunningTest.. StageTester: tap..: .* is hidden")
