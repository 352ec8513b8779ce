# What `cmake --install` lays down. Nothing in it depends on the architecture, nor on the prefix
# unless a folder is given as an absolute path.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# The package gets its version when the project is configured. A build configures again if
# version.hpp has changed, but `cmake --install` does not, so it checks before it copies anything.
install(CODE "include([==[${CMAKE_CURRENT_LIST_DIR}/version.cmake]==])
  if(NOT ttt_version STREQUAL ${PROJECT_VERSION})
    message(FATAL_ERROR \"ttt's headers are version \${ttt_version}, but this build was \"
      \"configured for ${PROJECT_VERSION}. Configure or build it again, and then install.\")
  endif()")

install(DIRECTORY include/ttt DESTINATION ${CMAKE_INSTALL_INCLUDEDIR} FILES_MATCHING PATTERN *.hpp)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/ttt)

set(package_dir ${CMAKE_INSTALL_DATADIR}/cmake/ttt)
install(TARGETS ttt EXPORT ttt INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT ttt NAMESPACE ttt:: FILE ttt-targets.cmake DESTINATION ${package_dir})
write_basic_package_version_file(ttt-config-version.cmake
  COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES cmake/ttt-config.cmake ${PROJECT_BINARY_DIR}/ttt-config-version.cmake
  DESTINATION ${package_dir})

# ttt.pc finds the headers from its own place if the two move together.
set(pc_dir ${CMAKE_INSTALL_DATADIR}/pkgconfig)
if(IS_ABSOLUTE ${CMAKE_INSTALL_INCLUDEDIR} OR IS_ABSOLUTE ${pc_dir})
  set(pc_includedir ${CMAKE_INSTALL_FULL_INCLUDEDIR})
else()
  cmake_path(RELATIVE_PATH CMAKE_INSTALL_INCLUDEDIR BASE_DIRECTORY ${pc_dir}
    OUTPUT_VARIABLE pc_includedir)
  string(PREPEND pc_includedir "\${pcfiledir}/")
endif()
# pkg-config needs a backslash before a space, a quote or a #.
string(REGEX REPLACE "[ '\"#]" "\\\\\\0" pc_includedir "${pc_includedir}")
configure_file(cmake/ttt.pc.in ttt.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/ttt.pc DESTINATION ${pc_dir})
