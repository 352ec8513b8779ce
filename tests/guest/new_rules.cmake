# Copies the library from SOURCE to COPY, and adds three rules to the copy by the checklist in
# include/ttt/detail/README.md: a flag each, and a line or two in the referee. No fast path is told.
cmake_minimum_required(VERSION 3.21)
file(REMOVE_RECURSE ${COPY})
file(COPY ${SOURCE}/ DESTINATION ${COPY})

# Adds code after the first match of a pattern.
function(add_after header pattern code)
  file(READ ${COPY}/${header} text)
  if(NOT text MATCHES "${pattern}")
    message(FATAL_ERROR "${header} has no match for ${pattern}")
  endif()
  string(REPLACE "${CMAKE_MATCH_0}" "${CMAKE_MATCH_0}\n${code}\n" text "${text}")
  file(WRITE ${COPY}/${header} "${text}")
endfunction()

foreach(flag lopsided leaning poisoned)
  add_after(rules.hpp "bool caro = false[^\n]*" "bool ${flag} = false;")
  add_after(rules.hpp "flag{&rules::caro[^\n]*" "flag{&rules::${flag}, \"${flag}\"},")
endforeach()

add_after(detail/grid/lines.hpp "constexpr bool is_line[^{]*{" [[
  if (grid.shape().lopsided && marks.direction == cell{1, -1}) return false;
  if (grid.shape().lopsided && marks.direction == cell{0, 1} && marks.first.row == 0) {
    return marks.length >= grid.shape().k - 1;
  }]])

add_after(detail/play/referee.hpp "return move_status::occupied." [[
  if (grid.shape().leaning && where.col > 0 && grid.is_free({where.row, where.col - 1})) {
    return move_status::off_board;
  }]])

add_after(detail/play/referee.hpp "constexpr ending ending_after[^{]*{" [[
  if (grid.shape().poisoned && where == cell{1, 0}) return won_by(opponent(mover));]])
