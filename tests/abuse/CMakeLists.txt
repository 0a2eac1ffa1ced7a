touchstage_add_suites(abusetests PREFIX tst_ LIBRARIES TouchStage)

# Past a limit the refusal is quick and needs little memory. ASan reserves more than any such cap.
if(UNIX AND NOT TOUCHSTAGE_SANITIZED)
    touchstage_add_check(badprograms_capped TIMEOUT 60
        COMMAND sh -c "ulimit -v 2000000 && exec \"$0\" badprograms" $<TARGET_FILE:abusetests>)
endif()

add_executable(threadsrunner threadsrunner.cpp)
touchstage_test_target(threadsrunner Qt6::QuickTest TouchStage)
