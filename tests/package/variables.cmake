# Lets a consumer check that find_package(ttt) sets only variables named ttt_*.

# Names that CMake's generated package files use.
foreach(name PACKAGE_VERSION PACKAGE_VERSION_COMPATIBLE PACKAGE_VERSION_EXACT PACKAGE_PREFIX_DIR
    _IMPORT_PREFIX CMAKE_IMPORT_FILE_VERSION)
  set(${name} "the caller's")
endforeach()

function(write_variables file)
  get_cmake_property(names VARIABLES)
  list(REMOVE_DUPLICATES names)
  list(FILTER names EXCLUDE REGEX "^(ttt_.*|ARG[CNV].*|file|CMAKE_(MATCH|CURRENT_FUNCTION).*)$")
  file(WRITE ${file} "")
  foreach(variable IN LISTS names)
    file(APPEND ${file} "${variable}=${${variable}}\n")
  endforeach()
endfunction()

function(note_variables)
  write_variables(${CMAKE_BINARY_DIR}/variables-before)
endfunction()

function(expect_same_variables)
  write_variables(${CMAKE_BINARY_DIR}/variables-after)
  execute_process(COMMAND ${CMAKE_COMMAND} -E compare_files variables-before variables-after
    WORKING_DIRECTORY ${CMAKE_BINARY_DIR} RESULT_VARIABLE differ)
  if(differ)
    message(FATAL_ERROR "find_package changed a variable: compare ${CMAKE_BINARY_DIR}/variables-*")
  endif()
endfunction()
