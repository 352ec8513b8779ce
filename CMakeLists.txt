cmake_minimum_required(VERSION 3.21)

include(cmake/version.cmake)
project(ttt VERSION ${ttt_version} DESCRIPTION "The rules of k-in-a-row games" LANGUAGES CXX)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/ttt/version.hpp)

add_library(ttt INTERFACE)
add_library(ttt::ttt ALIAS ttt)
target_compile_features(ttt INTERFACE cxx_std_20)
target_include_directories(ttt INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)

option(TTT_INSTALL "Install the headers, the CMake package and the pkg-config file"
       ${PROJECT_IS_TOP_LEVEL})
if(TTT_INSTALL)
  include(cmake/install.cmake)
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(single_header ${PROJECT_BINARY_DIR}/single-header/ttt/ttt.hpp)
  file(GLOB_RECURSE headers CONFIGURE_DEPENDS include/*.hpp)
  add_custom_command(OUTPUT ${single_header} DEPENDS ${headers} LICENSE cmake/single_header.cmake
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${single_header} -P cmake/single_header.cmake
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM)
  add_custom_target(single-header DEPENDS ${single_header})

  option(BUILD_TESTING "Build the tests (needs doctest)" ON)
  option(TTT_EXAMPLES "Build the examples" ON)
  option(TTT_BENCHMARKS "Build the benchmarks (needs Google Benchmark)" OFF)
  include(cmake/development.cmake)
  if(TTT_EXAMPLES)
    add_subdirectory(examples)
  endif()
  if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
  endif()
  if(TTT_BENCHMARKS)
    add_subdirectory(bench)
  endif()
endif()
