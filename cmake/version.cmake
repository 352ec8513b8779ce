# Sets ttt_version from version.hpp.
file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/../include/ttt/version.hpp ttt_version
  REGEX "^#define TTT_VERSION_")
list(TRANSFORM ttt_version REPLACE "^.* " "")
list(JOIN ttt_version . ttt_version)
