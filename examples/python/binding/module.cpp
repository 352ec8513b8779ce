// Puts ttt._core together.
#include "module.hpp"

#include <exception>
#include <new>
#include <string>
#include <ttt/notation.hpp>

namespace binding {
namespace {

nb::bytes unfilled_bytes(std::size_t count, std::size_t row_size) {
  if (count > PY_SSIZE_T_MAX / row_size) throw std::bad_alloc();
  PyObject* const made =
      PyBytes_FromStringAndSize(nullptr, static_cast<Py_ssize_t>(count * row_size));
  if (made == nullptr) {
    PyErr_Clear();
    throw std::bad_alloc();
  }
  return nb::steal<nb::bytes>(made);
}

/// Raises `IllegalMove(message, status)`. nanobind translates the standard exceptions by itself.
void translate_illegal_move(const std::exception_ptr& thrown, void* python_class) {
  try {
    std::rethrow_exception(thrown);
  } catch (const ttt::illegal_move& error) {
    const std::string status(ttt::to_string(error.status()));
    const nb::tuple arguments = nb::make_tuple(error.what(), status.c_str());
    PyErr_SetObject(static_cast<PyObject*>(python_class), arguments.ptr());
  }
}

void fill(nb::module_& core) {
  // A daemon thread may still hold a game when Python ends, and that is no leak.
  nb::set_leak_warnings(false);

  nb::object illegal_move = nb::module_::import_("ttt._vocabulary").attr("IllegalMove");
  nb::register_exception_translator(translate_illegal_move, illegal_move.release().ptr());

  core.attr("version") = nb::make_tuple(TTT_VERSION_MAJOR, TTT_VERSION_MINOR, TTT_VERSION_PATCH);
  add_game(core);
  add_batch(core);
  add_search(core);
}

}  // namespace

byte_rows::byte_rows(std::size_t count, std::size_t row_size)
    : bytes_(unfilled_bytes(count, row_size)),
      first_(PyBytes_AsString(bytes_.ptr())),
      row_size_(row_size) {}

}  // namespace binding

NB_MODULE(_core, core) { binding::fill(core); }
