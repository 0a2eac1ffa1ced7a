# What Qt Quick Test cannot send or see.
foreach(suite IN ITEMS accessibility platform)
    touchstage_add_test(dialogs_${suite} SOURCES tst_${suite}.cpp LIBRARIES windowsupport)
endforeach()

if(NOT TARGET Qt6::GuiPrivate) # a package of its own since Qt 6.10
    set(QT_NO_PRIVATE_MODULE_WARNING ON)
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate)
endif()
target_link_libraries(dialogs_accessibility PRIVATE Qt6::GuiPrivate)
