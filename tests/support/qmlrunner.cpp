// Runs the Qt Quick Test file that follows -input.
#include <QtQuickTest/quicktest.h>

QUICK_TEST_MAIN(touchstage)
