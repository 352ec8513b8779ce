// Counts this thread's calls of `operator new`, and makes them fail on demand.
#pragma once

inline thread_local long allocations = 0;

/// How many more allocations succeed; negative for all of them.
inline thread_local long allocations_allowed = -1;
