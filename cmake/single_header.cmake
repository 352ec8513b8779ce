# Writes ttt.hpp and all that it includes as one file: cmake -DOUTPUT=ttt.hpp -P single_header.cmake
cmake_minimum_required(VERSION 3.21)
if(NOT OUTPUT)
  message(FATAL_ERROR "Name the file to write, as in: cmake -DOUTPUT=ttt.hpp -P ${CMAKE_CURRENT_LIST_FILE}")
endif()
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)

# A header's text, with each of our own includes replaced by its text. Empty the second time.
function(expand header result)
  set(text "")
  get_property(seen GLOBAL PROPERTY "seen ${header}")
  if(NOT seen)
    set_property(GLOBAL PROPERTY "seen ${header}" ON)
    cmake_path(GET header PARENT_PATH folder)
    file(READ ${header} rest)
    string(REPLACE "#pragma once\n" "" rest "\n${rest}")
    while(rest MATCHES "\n#include \"([^\"]+)\"[^\n]*")
      set(line "${CMAKE_MATCH_0}")
      cmake_path(ABSOLUTE_PATH CMAKE_MATCH_1 BASE_DIRECTORY ${folder} NORMALIZE OUTPUT_VARIABLE path)
      expand(${path} included)
      string(FIND "${rest}" "${line}" start)
      string(LENGTH "${line}" length)
      math(EXPR end "${start} + ${length}")
      string(SUBSTRING "${rest}" 0 ${start} before)
      string(SUBSTRING "${rest}" ${end} -1 rest)
      string(APPEND text "${before}${included}")
    endwhile()
    string(APPEND text "${rest}")
  endif()
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

include(${root}/cmake/version.cmake)
file(READ ${root}/LICENSE licence)
expand(${root}/include/ttt/ttt.hpp library)
string(REGEX REPLACE "\n\n\n+" "\n\n" library "${library}")
file(WRITE ${OUTPUT} "// ttt ${ttt_version} as one header, generated from include/ttt.
/*
${licence}*/
#pragma once
${library}")
