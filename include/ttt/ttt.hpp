// ttt: the rules of k-in-a-row games. This header includes the whole library.
#pragma once

#include "version.hpp"

// <windows.h> makes macros of these two, and some of libstdc++'s headers break on that.
#pragma push_macro("min")
#pragma push_macro("max")
#undef min
#undef max

#include "board.hpp"
#include "cell_set.hpp"
#include "error.hpp"
#include "game.hpp"
#include "limits.hpp"
#include "notation.hpp"
#include "parsed.hpp"
#include "perft.hpp"
#include "player.hpp"
#include "psq.hpp"
#include "record.hpp"
#include "rules.hpp"
#include "solver.hpp"
#include "symmetry.hpp"
#include "types.hpp"

#pragma pop_macro("min")
#pragma pop_macro("max")
