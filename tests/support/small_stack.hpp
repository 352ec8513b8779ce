// Running work on a thread with a small stack. It needs POSIX threads.
#pragma once

#include <doctest/doctest.h>
#include <pthread.h>

#include <cstddef>

inline constexpr std::size_t small_stack_bytes = std::size_t{128} << 10;

template <class Work>
void run_on_small_stack(Work work) {
  const auto call = [](void* address) -> void* {
    (*static_cast<Work*>(address))();
    return nullptr;
  };
  pthread_attr_t small_stack;
  pthread_attr_init(&small_stack);
  REQUIRE(pthread_attr_setstacksize(&small_stack, small_stack_bytes) == 0);
  pthread_t thread{};
  REQUIRE(pthread_create(&thread, &small_stack, call, &work) == 0);
  pthread_join(thread, nullptr);
  pthread_attr_destroy(&small_stack);
}
