// The version of the library. CMake and pkg-config read it from here.
#pragma once

#define TTT_VERSION_MAJOR 1
#define TTT_VERSION_MINOR 0
#define TTT_VERSION_PATCH 0
