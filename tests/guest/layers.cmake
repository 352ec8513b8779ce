# Fails if a header under ROOT includes one from a later row, or belongs to no row.
cmake_minimum_required(VERSION 3.21)

# Each row is a folder of detail/, and the public headers that go with it.
set(rows
  "base version types error rules"
  "grid cell_set board symmetry"
  "play game perft"
  "text parsed notation psq record format"
  "search limits"
  "solver solver"
  "player player")

function(row_of header result)
  set(number 0)
  foreach(row IN LISTS rows)
    separate_arguments(names UNIX_COMMAND ${row})
    list(POP_FRONT names folder)
    list(JOIN names | names)
    if(header MATCHES "^(detail/${folder}/.*|${names})[.]hpp$")
      set(${result} ${number} PARENT_SCOPE)
      return()
    endif()
    math(EXPR number "${number} + 1")
  endforeach()
  if(NOT header STREQUAL ttt.hpp)
    message(SEND_ERROR "${header} belongs to no row")
  endif()
  set(${result} ${number} PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE headers RELATIVE ${ROOT} ${ROOT}/*.hpp)
if(NOT headers)
  message(FATAL_ERROR "Found no header in ${ROOT}")
endif()
foreach(header IN LISTS headers)
  row_of(${header} own_row)
  file(STRINGS ${ROOT}/${header} lines REGEX "^ *# *include *(\"|<ttt/)")
  foreach(line IN LISTS lines)
    if(line MATCHES "<ttt/")
      message(SEND_ERROR "${header} must include by a relative path: ${line}")
    elseif(line MATCHES "\"([^\"]+)\"")
      cmake_path(REPLACE_FILENAME header ${CMAKE_MATCH_1} OUTPUT_VARIABLE included)
      cmake_path(NORMAL_PATH included)
      row_of(${included} its_row)
      if(its_row GREATER own_row)
        message(SEND_ERROR "${header} includes ${included}, from a later row")
      endif()
    endif()
  endforeach()
endforeach()
