set(DOCTEST_NO_INSTALL ON)
ttt_require(doctest DEBIAN doctest-dev
  REPOSITORY https://github.com/doctest/doctest COMMIT refs/tags/v2.4.11)
find_package(Threads REQUIRED)

add_library(test_main OBJECT support/main.cpp)
target_link_libraries(test_main PUBLIC ttt::ttt doctest::doctest Threads::Threads)
target_compile_definitions(test_main PUBLIC TTT_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}"
  DOCTEST_CONFIG_SUPER_FAST_ASSERTS)

# One program, and a CTest entry for each of its files.
set(topics rules board win_check game perft symmetry notation board_text psq solver player threads
  outside_data)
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
