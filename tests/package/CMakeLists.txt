find_program(TTT_GIT git)
find_program(TTT_PKG_CONFIG pkg-config)
foreach(way find_package add_subdirectory fetch_content pkg_config odd_folders single_header copy
    components new_version headers_only test_programs)
  add_test(NAME package/${way} COMMAND ${CMAKE_COMMAND} -DWAY=${way} -DSOURCE=${PROJECT_SOURCE_DIR}
    -DWORK=${CMAKE_CURRENT_BINARY_DIR}/${way} -DCXX=${CMAKE_CXX_COMPILER}
    -DVERSION=${PROJECT_VERSION} -P ${CMAKE_CURRENT_SOURCE_DIR}/check.cmake)
endforeach()
if(NOT TTT_GIT)
  set_tests_properties(package/fetch_content PROPERTIES DISABLED ON)
endif()
if(NOT TTT_PKG_CONFIG)
  set_tests_properties(package/pkg_config package/odd_folders PROPERTIES DISABLED ON)
endif()
