#include "allocations.hpp"

#include <cstdlib>
#include <new>

namespace {

#ifdef _WIN32  // Its C library has no aligned_alloc.
void* acquire(std::size_t alignment, std::size_t size) { return _aligned_malloc(size, alignment); }
void release(void* memory) { _aligned_free(memory); }
#else
void* acquire(std::size_t alignment, std::size_t size) {
  return std::aligned_alloc(alignment, size);
}
void release(void* memory) { std::free(memory); }
#endif

}  // namespace

void* operator new(std::size_t size, std::align_val_t alignment) {
  if (allocations_allowed == 0) throw std::bad_alloc();
  if (allocations_allowed > 0) --allocations_allowed;
  ++allocations;
  const auto unit = static_cast<std::size_t>(alignment);
  void* const memory = acquire(unit, (size / unit + 1) * unit);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}
void* operator new(std::size_t size) { return operator new (size, std::align_val_t{16}); }

void operator delete(void* memory) noexcept { release(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { release(memory); }
void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept { release(memory); }
void operator delete(void* memory, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
  release(memory);
}

// A sanitizer would not send the array forms to the ones above.
void* operator new[](std::size_t size) { return operator new(size); }
void* operator new[](std::size_t size, std::align_val_t alignment) {
  return operator new(size, alignment);
}
void operator delete[](void* memory) noexcept { release(memory); }
void operator delete[](void* memory, std::size_t /*size*/) noexcept { release(memory); }
void operator delete[](void* memory, std::align_val_t /*alignment*/) noexcept { release(memory); }
void operator delete[](void* memory, std::size_t /*size*/,
                       std::align_val_t /*alignment*/) noexcept {
  release(memory);
}
