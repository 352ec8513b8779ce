// What a parser returns.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include "detail/base/config.hpp"
#include "detail/base/errors.hpp"
#include "error.hpp"

namespace ttt {

/// Where a text is wrong, and why. Lines and columns count from 1, columns in characters.
struct parse_error {
  int line = 1;
  int column = 1;
  std::string message;
};

/// A value or a `parse_error`, in the shape of `std::expected`.
template <class T>
class [[nodiscard]] parsed {
 public:
  parsed(T value) : value_(std::move(value)) {}            // NOLINT(*-explicit-*)
  parsed(parse_error error) : error_(std::move(error)) {}  // NOLINT(*-explicit-*)

  [[nodiscard]] bool has_value() const noexcept { return value_.has_value(); }
  explicit operator bool() const noexcept { return has_value(); }

  /// The value. If there is none, these throw `std::invalid_argument` with the error's message.
  /// Like the error, it lives as long as this object does.
  T& value() & TTT_DETAIL_LIFETIMEBOUND { return *checked(value_); }
  // NOLINTNEXTLINE(*-nodiscard): it may be a check
  const T& value() const& TTT_DETAIL_LIFETIMEBOUND { return *checked(value_); }
  T&& value() && TTT_DETAIL_LIFETIMEBOUND { return std::move(value()); }
  T& operator*() & TTT_DETAIL_LIFETIMEBOUND { return value(); }
  const T& operator*() const& TTT_DETAIL_LIFETIMEBOUND { return value(); }
  T&& operator*() && TTT_DETAIL_LIFETIMEBOUND { return std::move(value()); }
  T* operator->() TTT_DETAIL_LIFETIMEBOUND { return &value(); }
  const T* operator->() const TTT_DETAIL_LIFETIMEBOUND { return &value(); }

  /// The error. Its message is empty if there is a value.
  [[nodiscard]] const parse_error& error() const noexcept TTT_DETAIL_LIFETIMEBOUND {
    return error_;
  }

 private:
  template <class Held>
  [[nodiscard]] Held& checked(Held& held) const {
    if (!held) detail::raise(std::invalid_argument(error_.message));
    return held;
  }

  std::optional<T> value_;
  parse_error error_;
};

}  // namespace ttt
