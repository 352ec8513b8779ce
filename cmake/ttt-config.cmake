# Defines ttt::ttt. The function keeps the export file's variables apart from the caller's.
function(_ttt_import)
  include("${CMAKE_CURRENT_LIST_DIR}/ttt-targets.cmake")
endfunction()
_ttt_import()
