# The package's extension module, ttt._core. pip runs this file, as pyproject.toml tells it to.
cmake_minimum_required(VERSION 3.21)
project(ttt_python LANGUAGES CXX)

set(root ${PROJECT_SOURCE_DIR}/../..)
add_subdirectory(${root} ttt)
find_package(Threads REQUIRED)
find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)

# NOMINSIZE optimises for speed. NB_DOMAIN keeps our settings apart from other packages'.
nanobind_add_module(_core NOMINSIZE NB_SUPPRESS_WARNINGS NB_DOMAIN ttt
  binding/batch.cpp binding/game.cpp binding/module.cpp binding/questions.cpp binding/search.cpp)
target_link_libraries(_core PRIVATE ttt::ttt Threads::Threads)
if(NOT MSVC)
  target_compile_options(_core PRIVATE $<$<CONFIG:Release>:-O2>)  # The library is tuned for it.
endif()

option(TTT_PYTHON_STRICT "Make errors of the warnings that the project's own programs get" OFF)
if(TTT_PYTHON_STRICT)
  include(${root}/cmake/development.cmake)
  target_compile_options(_core PRIVATE ${ttt_warnings} -Werror)
endif()

install(TARGETS _core LIBRARY DESTINATION ttt)
install(FILES ${root}/LICENSE DESTINATION ${SKBUILD_METADATA_DIR}/licenses)
