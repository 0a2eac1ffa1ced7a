#pragma once

#include <QtCore/qglobal.h>

#if defined(TOUCHSTAGE_STATIC)
#define TOUCHSTAGE_CORE_EXPORT
#elif defined(TouchStageCore_EXPORTS)
#define TOUCHSTAGE_CORE_EXPORT Q_DECL_EXPORT
#else
#define TOUCHSTAGE_CORE_EXPORT Q_DECL_IMPORT
#endif

#if defined(TOUCHSTAGE_STATIC)
#define TOUCHSTAGE_EXPORT
#elif defined(TouchStage_EXPORTS)
#define TOUCHSTAGE_EXPORT Q_DECL_EXPORT
#else
#define TOUCHSTAGE_EXPORT Q_DECL_IMPORT
#endif

#if defined(TOUCHSTAGE_STATIC)
#define TOUCHSTAGE_TEST_EXPORT
#elif defined(TouchStageTest_EXPORTS)
#define TOUCHSTAGE_TEST_EXPORT Q_DECL_EXPORT
#else
#define TOUCHSTAGE_TEST_EXPORT Q_DECL_IMPORT
#endif
