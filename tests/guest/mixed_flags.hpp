// What two files with different -march flags share.
#pragma once

#include <array>
#include <cstddef>
#include <ttt/ttt.hpp>

using layout = std::array<std::size_t, 5>;
constexpr layout this_layout{sizeof(ttt::board<99>), alignof(ttt::board<99>), sizeof(ttt::board<>),
                             sizeof(ttt::game<>), alignof(ttt::game<>)};

layout other_layout();

/// Adds the last mark of a line to both boards, and says whether both then show it.
bool complete_in_other_file(ttt::board<99>& fixed, ttt::board<>& sized);
