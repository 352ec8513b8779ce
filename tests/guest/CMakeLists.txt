# The library in other people's builds.
set(CMAKE_COMPILE_WARNING_AS_ERROR ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
link_libraries(ttt::ttt)

# Each header compiles alone.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/include
  ${PROJECT_SOURCE_DIR}/include/*.hpp)
add_library(headers_alone OBJECT)
if(CMAKE_CXX_FLAGS MATCHES sanitize)
  set_target_properties(headers_alone PROPERTIES EXCLUDE_FROM_ALL ON)  # Nothing of it runs.
endif()
foreach(header IN LISTS headers)
  file(CONFIGURE OUTPUT ${header}.cpp CONTENT "#include <${header}>\n")
  target_sources(headers_alone PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${header}.cpp)
endforeach()

# No layer includes a header of a higher one.
set(layers -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)
add_test(NAME layers/kept COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR}/include/ttt ${layers})
file(CONFIGURE OUTPUT broken/detail/grid/kernel.hpp CONTENT "#include \"../play/referee.hpp\"\n")
add_test(NAME layers/broken COMMAND ${CMAKE_COMMAND} -DROOT=${CMAKE_CURRENT_BINARY_DIR}/broken ${layers})
set_tests_properties(layers/broken PROPERTIES
  PASS_REGULAR_EXPRESSION "kernel.hpp includes detail/play/referee.hpp")

# Every C++ block in the manual is a program that runs, and whose assertions hold.
include(../support/code_blocks.cmake)
foreach(page README.md include/README.md examples/guide/README.md)
  string(MAKE_C_IDENTIFIER ${page} prefix)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${page})
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/${prefix})
  code_blocks(${PROJECT_SOURCE_DIR}/${page} cpp ${folder} programs)
  if(NOT programs)
    message(FATAL_ERROR "Found no code in ${page}")
  endif()
  if(page MATCHES guide)  # Most of its programs search, and a search is slow to compile.
    join_programs(${folder}/all.cpp ${programs})
    set(programs ${folder}/all.cpp)
  endif()
  foreach(program IN LISTS programs)
    cmake_path(GET program STEM name)
    add_executable(${prefix}_${name} ${program})
    target_compile_options(${prefix}_${name} PRIVATE ${unoptimised} -UNDEBUG)
    target_link_libraries(${prefix}_${name} PRIVATE Threads::Threads)
    add_test(NAME manual/${page}/${name} COMMAND ${prefix}_${name})
  endforeach()
endforeach()

# A rule that only the referee is taught is played rightly.
set(taught ${CMAKE_CURRENT_BINARY_DIR}/taught)
list(TRANSFORM headers PREPEND ${PROJECT_SOURCE_DIR}/include/ OUTPUT_VARIABLE header_paths)
add_custom_command(OUTPUT ${taught}/ttt/rules.hpp DEPENDS ${header_paths} new_rules.cmake
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR}/include/ttt -DCOPY=${taught}/ttt
    -P ${CMAKE_CURRENT_SOURCE_DIR}/new_rules.cmake VERBATIM)
add_executable(new_rules new_rules.cpp ${taught}/ttt/rules.hpp)
target_include_directories(new_rules BEFORE PRIVATE ${taught})
target_compile_options(new_rules PRIVATE ${unoptimised})
add_test(NAME guest/new_rules COMMAND new_rules)

if(MSVC)
  return()
endif()

add_executable(strict_flags strict_flags.cpp)
target_compile_options(strict_flags PRIVATE ${unoptimised} -fno-exceptions -fno-rtti)
add_test(NAME guest/strict_flags COMMAND strict_flags)
add_test(NAME guest/abort_message COMMAND strict_flags refuse)
set_tests_properties(guest/abort_message PROPERTIES
  PASS_REGULAR_EXPRESSION "ttt: cannot mark row 0, col 0: a1 is occupied.*aborted")

# No compiler setting changes a result. A later -O replaces the project's own.
function(add_planted_lines name)
  add_executable(planted_${name} planted_lines.cpp)
  target_compile_options(planted_${name} PRIVATE ${ARGN})
  target_link_options(planted_${name} PRIVATE ${ARGN})
  add_test(NAME guest/planted_lines/${name} COMMAND planted_${name})
  set_tests_properties(guest/planted_lines/${name} PROPERTIES SKIP_REGULAR_EXPRESSION "^skipped")
endfunction()
if(NOT CMAKE_CXX_FLAGS MATCHES sanitize)
  add_planted_lines(Og -Og)
  add_planted_lines(Os -Os)
  add_planted_lines(Ofast -Ofast -Wno-deprecated)  # clang 19 deprecates the flag.
  add_planted_lines(no_inline -O2 -fno-inline)
  add_planted_lines(nothing_forced_inline -O1 -U__OPTIMIZE__)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    add_planted_lines(pragma -O0 -DOPTIMISE_BY_PRAGMA)
    add_planted_lines(lto -O2 -flto=auto)
  endif()
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    add_planted_lines(target_attribute -O1 -DTARGET_BY_ATTRIBUTE)
  endif()
endif()

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  add_executable(mixed_flags mixed_flags.cpp mixed_flags_other.cpp)
  set_source_files_properties(mixed_flags_other.cpp PROPERTIES COMPILE_OPTIONS -march=native)
  add_test(NAME guest/mixed_flags COMMAND mixed_flags)
endif()

add_test(NAME guest/too_old COMMAND ${CMAKE_COMMAND} -DCXX=${CMAKE_CXX_COMPILER} -DSTANDARD=-std=c++17
  -P ${CMAKE_CURRENT_SOURCE_DIR}/too_old.cmake)

function(refuses_to_compile name code message)
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "#include <ttt/ttt.hpp>\n${code};\n")
  add_test(NAME guest/${name} COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -fsyntax-only
    -I${PROJECT_SOURCE_DIR}/include ${name}.cpp)
  set_tests_properties(guest/${name} PROPERTIES PASS_REGULAR_EXPRESSION "error.*${message}")
endfunction()
refuses_to_compile(empty_board "ttt::board<0> b" "from_1_to_4096")
refuses_to_compile(huge_game "ttt::game<ttt::rules{5000, 5}> g" "from_1_to_4096")
refuses_to_compile(changed_rules
  "constexpr auto r = [] { auto r = ttt::gomoku; r.k = 0; return r; }(); ttt::board<r> b"
  "from 1 to 4096")
refuses_to_compile(dangling_range "auto r = ttt::game<3>().legal_moves()" "deleted")
