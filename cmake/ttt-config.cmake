# Defines ttt::ttt. The function keeps its own variables, and the export file's, from the caller.
function(_ttt_import)
  # ttt has no components, so a caller who requires one has not found what they need.
  set(package ${CMAKE_FIND_PACKAGE_NAME})
  foreach(component IN LISTS ${package}_FIND_COMPONENTS)
    if(${package}_FIND_REQUIRED_${component})
      set(${package}_FOUND FALSE PARENT_SCOPE)
      set(${package}_NOT_FOUND_MESSAGE
        "ttt has no components, but \"${component}\" was required." PARENT_SCOPE)
      return()
    endif()
  endforeach()
  include("${CMAKE_CURRENT_LIST_DIR}/ttt-targets.cmake")
endfunction()
_ttt_import()
