set(DOCTEST_NO_INSTALL ON)
set(DOCTEST_WITH_MAIN_IN_STATIC_LIB OFF)
ttt_require(doctest DEBIAN doctest-dev
  REPOSITORY https://github.com/doctest/doctest TAG v2.4.11)
find_package(Threads REQUIRED)

# doctest's one header is copied, as Debian's package names /usr/include wherever it is unpacked,
# and that folder would hide another toolchain's C library.
find_file(TTT_DOCTEST_HEADER doctest/doctest.h REQUIRED NO_CMAKE_FIND_ROOT_PATH
  HINTS ${doctest_SOURCE_DIR} ${doctest_DIR}/../../../include ${doctest_DIR}/../../include)
configure_file(${TTT_DOCTEST_HEADER} ${PROJECT_BINARY_DIR}/_doctest/doctest/doctest.h COPYONLY)

set(TTT_TEST_TOPICS "" CACHE STRING "Build only these topics of the library's tests, as in game;rules")
option(TTT_TEST_LIBRARY_ONLY "Leave out the tests of the package, the manual and the examples" OFF)
option(TTT_TEST_SINGLE_HEADER "Build the library's tests against the single header" OFF)

# For programs that would take far longer to optimise than to run.
set(unoptimised $<$<NOT:$<BOOL:${MSVC}>>:-O0>)

add_library(test_main OBJECT support/main.cpp)
target_link_libraries(test_main PUBLIC Threads::Threads)
target_include_directories(test_main SYSTEM PUBLIC ${PROJECT_BINARY_DIR}/_doctest)
target_compile_definitions(test_main PUBLIC TTT_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}"
  DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
target_compile_options(test_main PRIVATE ${unoptimised})
if(TTT_TEST_SINGLE_HEADER)
  target_include_directories(test_main INTERFACE ${PROJECT_BINARY_DIR}/single-header)
  add_dependencies(test_main single-header)
else()
  target_link_libraries(test_main INTERFACE ttt::ttt)
endif()

# Adds TOPIC_test.cpp to a program, with a CTest entry that runs it in a process of its own.
# A program's files are compiled as one, so that each template is instantiated once.
function(add_topic program topic)
  if(NOT TARGET ${program})
    add_executable(${program})
    target_link_libraries(${program} PRIVATE test_main)
    set_target_properties(${program} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  endif()
  target_sources(${program} PRIVATE ${topic}_test.cpp)
  add_test(NAME ${topic} COMMAND ${program} --source-file=*/${topic}_test.cpp)
  set(no_test_ran "test cases: +0 ")
  if(topic MATCHES "^(outside_data|format)$")  # These need data, and std::format.
    set_tests_properties(${topic} PROPERTIES SKIP_REGULAR_EXPRESSION ${no_test_ran})
  else()
    set_tests_properties(${topic} PROPERTIES FAIL_REGULAR_EXPRESSION ${no_test_ran})
  endif()
endfunction()

file(GLOB topics CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
list(TRANSFORM topics REPLACE _test.cpp$ "")
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux OR CMAKE_CROSSCOMPILING OR CMAKE_CXX_FLAGS MATCHES sanitize)
  list(REMOVE_ITEM topics memory_cap stack)
endif()
if(TTT_TEST_SINGLE_HEADER)
  list(REMOVE_ITEM topics format)
endif()
if(TTT_TEST_TOPICS)
  set(topics ${TTT_TEST_TOPICS})
endif()

# Topics that take over the heap are kept apart, so that the rest run on the sanitizers' own.
# The topic `stack` joins them, as it shares its large fixed-size game with `memory_cap`.
set(heap_topics allocation memory_cap stack)
foreach(topic IN LISTS topics)
  if(topic IN_LIST heap_topics)
    add_topic(ttt-heap-tests ${topic})
  else()
    add_topic(ttt-tests ${topic})
  endif()
endforeach()
if(TARGET ttt-heap-tests)
  add_library(allocations OBJECT support/allocations.cpp)
  target_link_libraries(ttt-heap-tests PRIVATE allocations)
endif()

if(NOT TTT_TEST_TOPICS AND NOT TTT_TEST_SINGLE_HEADER)
  foreach(release release_1_0 release_1_1)
    add_executable(${release} frozen/${release}.cpp)
    target_link_libraries(${release} PRIVATE ttt::ttt Threads::Threads)
    target_compile_options(${release} PRIVATE ${unoptimised})
    add_test(NAME frozen/${release} COMMAND ${release})
  endforeach()
endif()

# The rest tests what lies round the library, which is much the same under every toolchain.
if(TTT_TEST_LIBRARY_ONLY)
  return()
endif()

add_subdirectory(guest)
if(NOT CMAKE_CXX_FLAGS MATCHES sanitize)
  add_subdirectory(package)
endif()

if(TTT_EXAMPLES AND UNIX)
  add_subdirectory(examples)
endif()
