// The exception for a refused move.
#pragma once

#include <stdexcept>

#include "types.hpp"

namespace ttt {

/// Thrown by `place`, `play`, `drop` and `random_move`. The message says what was refused, and why.
class illegal_move : public std::invalid_argument {
 public:
  illegal_move(move_status status, const char* message)
      : std::invalid_argument(message), status_(status) {}

  /// Why the move was refused.
  [[nodiscard]] move_status status() const noexcept { return status_; }

 private:
  move_status status_;
};

}  // namespace ttt
