# Settings for this project's own programs. None of them reaches a project that uses ttt.
set(CMAKE_CXX_STANDARD 20 CACHE STRING "The C++ standard of the tests and examples")
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

set(ttt_warnings -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
  add_compile_options(${ttt_warnings})
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES AND NOT CMAKE_CXX_FLAGS MATCHES "-O")
    add_compile_options(-O2)
  endif()
endif()

# Provides a development library: an installed copy, else Debian's package unpacked into the build
# folder (which needs no root, and no GitHub), else a pinned download.
function(ttt_require package)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "REPOSITORY;TAG" "DEBIAN")
  set(unpacked ${PROJECT_BINARY_DIR}/_debian)
  find_package(${package} CONFIG QUIET PATHS ${unpacked}/usr)
  if(NOT ${package}_FOUND)
    ttt_unpack_debian(${package} ${unpacked} ${arg_DEBIAN})
    find_package(${package} CONFIG QUIET PATHS ${unpacked}/usr)
  endif()
  if(NOT ${package}_FOUND)
    message(NOTICE "${package} is not installed: downloading it from ${arg_REPOSITORY}")
    set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)  # The caller's variables are its options.
    set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
    include(FetchContent)
    FetchContent_Declare(${package} URL ${arg_REPOSITORY}/archive/refs/tags/${arg_TAG}.tar.gz)
    FetchContent_MakeAvailable(${package})
  endif()
endfunction()

# Unpacks the Debian packages that are named after `folder` into it, if this system has apt.
function(ttt_unpack_debian package folder)
  find_program(TTT_APT_GET apt-get)
  if(NOT TTT_APT_GET)
    return()
  endif()
  message(NOTICE "${package} is not installed: unpacking Debian's package into ${folder}")
  # Package lists of our own, as a fresh machine has none and only root may write the system's.
  file(MAKE_DIRECTORY ${folder}/lists/partial ${folder}/cache)
  set(apt ${TTT_APT_GET} -qq -o Dir::State::Lists=${folder}/lists -o Dir::Cache=${folder}/cache
          -o APT::Sandbox::User=root)
  execute_process(COMMAND ${apt} update)
  execute_process(COMMAND ${apt} download ${ARGN} WORKING_DIRECTORY ${folder})
  file(GLOB archives ${folder}/*.deb)
  foreach(archive IN LISTS archives)
    execute_process(COMMAND dpkg-deb --extract ${archive} ${folder})
  endforeach()
  file(REMOVE_RECURSE ${folder}/lists ${folder}/cache ${archives})
endfunction()
