# With the compiler CXX and the flag STANDARD, each public header must give our #error first, and
# then stop.
cmake_minimum_required(VERSION 3.21)
cmake_path(SET include NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../include)
file(GLOB headers RELATIVE ${include} ${include}/ttt/*.hpp)
set(ENV{LC_ALL} C)
foreach(header IN LISTS headers)
  execute_process(COMMAND ${CMAKE_COMMAND} -E echo "#include <${header}>"
    COMMAND ${CXX} ${STANDARD} -fsyntax-only -I${include} -x c++ - ERROR_VARIABLE output)
  string(REGEX MATCHALL ": (fatal error|error|warning): [^\n;]*" messages "${output}")
  if(NOT messages MATCHES "^: error: (#error )?\"ttt needs C..20[^;]*;: fatal error: [^;]*$")
    string(SUBSTRING "${output}" 0 1000 output)
    message(SEND_ERROR "${header} does not stop at the #error:\n${output}")
  endif()
endforeach()
