set(DOCTEST_NO_INSTALL ON)
set(DOCTEST_WITH_MAIN_IN_STATIC_LIB OFF)
ttt_require(doctest DEBIAN doctest-dev
  REPOSITORY https://github.com/doctest/doctest TAG v2.4.11)
find_package(Threads REQUIRED)

add_library(test_main OBJECT support/main.cpp)
target_link_libraries(test_main PUBLIC ttt::ttt doctest::doctest Threads::Threads)
target_compile_definitions(test_main PUBLIC TTT_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}"
  DOCTEST_CONFIG_SUPER_FAST_ASSERTS)

# One program, and a CTest entry for each of its files.
set(topics rules board win_check game perft symmetry notation board_text psq solver player threads
  outside_data)
if(TTT_TEST_TOPICS)
  set(topics ${TTT_TEST_TOPICS})
endif()
add_executable(ttt-tests)
target_link_libraries(ttt-tests PRIVATE test_main)
foreach(topic IN LISTS topics)
  target_sources(ttt-tests PRIVATE ${topic}_test.cpp)
  add_test(NAME ${topic} COMMAND ttt-tests --source-file=*/${topic}_test.cpp)
  set(no_test_ran "test cases: +0 ")
  if(topic STREQUAL outside_data)
    set_tests_properties(${topic} PROPERTIES SKIP_REGULAR_EXPRESSION ${no_test_ran})
  else()
    set_tests_properties(${topic} PROPERTIES FAIL_REGULAR_EXPRESSION ${no_test_ran})
  endif()
endforeach()

add_executable(ttt-allocation-tests allocation_test.cpp support/allocations.cpp)
target_link_libraries(ttt-allocation-tests PRIVATE test_main)
add_test(NAME allocation COMMAND ttt-allocation-tests)

# The rest tests what lies round the library, which is much the same under every toolchain.
option(TTT_TEST_LIBRARY_ONLY "Leave out the tests of the package, the manual and the examples" OFF)
if(TTT_TEST_LIBRARY_ONLY)
  return()
endif()

add_executable(release_1_0 frozen/release_1_0.cpp)
target_link_libraries(release_1_0 PRIVATE ttt::ttt Threads::Threads)
add_test(NAME frozen/release_1_0 COMMAND release_1_0)

add_subdirectory(guest)
add_subdirectory(package)

if(TTT_EXAMPLES AND UNIX)
  add_executable(ttt-example-tests console_test.cpp pbrain_test.cpp)
  target_link_libraries(ttt-example-tests PRIVATE test_main)
  target_compile_definitions(ttt-example-tests PRIVATE
    TTT_PROGRAMS_DIR="$<TARGET_FILE_DIR:ttt-play>" TTT_VERSION="${PROJECT_VERSION}")
  add_test(NAME examples COMMAND ttt-example-tests)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT CMAKE_CXX_FLAGS MATCHES sanitize)
  add_executable(ttt-memory-cap-tests memory_cap_test.cpp)
  target_link_libraries(ttt-memory-cap-tests PRIVATE test_main)
  add_test(NAME memory_cap COMMAND ttt-memory-cap-tests)
endif()
