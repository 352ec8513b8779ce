// What the parts of the extension module, ttt._core, share.
//
// The module is the package's private half. src/ttt/ gives it Python's manners, and _core.pyi
// there lists it. Three rules keep Python code from crashing it:
//
// - It calls no Python code while it works. So no callback or signal handler can come back in.
//   That rules out a list of integers as an argument: an item's `__index__` could empty the list
//   while nanobind reads it. Such a list comes packed as `bytes`.
// - It holds the GIL, except while it waits for a search. So no other thread can come in either.
// - It lends nothing. A search has its own copy of the game, and an array is a `bytes` or a
//   `bytearray` object.
#pragma once

#include <nanobind/nanobind.h>

#include <cstddef>

namespace binding {

namespace nb = nanobind;

void add_game(nb::module_& core);
void add_batch(nb::module_& core);
void add_search(nb::module_& core);

/// A new `bytes` object of `count` rows, to be filled in before Python sees it.
class byte_rows {
 public:
  /// Throws `std::bad_alloc` if the system has no room for it.
  byte_rows(std::size_t count, std::size_t row_size);

  [[nodiscard]] char* row(std::size_t index) const { return first_ + index * row_size_; }
  [[nodiscard]] nb::bytes object() const { return bytes_; }

 private:
  nb::bytes bytes_;
  char* first_;
  std::size_t row_size_;
};

}  // namespace binding
