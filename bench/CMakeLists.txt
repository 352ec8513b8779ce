set(BENCHMARK_ENABLE_TESTING OFF)
set(BENCHMARK_ENABLE_INSTALL OFF)
set(BENCHMARK_ENABLE_WERROR OFF)
ttt_require(benchmark DEBIAN libbenchmark-dev ^libbenchmark[0-9]
  REPOSITORY https://github.com/google/benchmark TAG v1.7.1)

# The library is built as a user builds it, with -O2 and no -march. The baselines get -O3,
# and are aligned, since an unlucky address can slow them by a sixth.
file(GLOB sources CONFIGURE_DEPENDS baselines/*.cpp)
add_library(baselines STATIC ${sources})
target_compile_features(baselines PUBLIC cxx_std_20)
target_compile_options(baselines PRIVATE -O3 -falign-functions=64)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(ttt-bench ${sources})
find_package(Threads REQUIRED)
target_link_libraries(ttt-bench PRIVATE ttt::ttt baselines benchmark::benchmark Threads::Threads)

# What writes some of the player's numbers.
add_executable(ttt-fit-chance fit/chance.cpp)
target_link_libraries(ttt-fit-chance PRIVATE ttt::ttt)
add_executable(ttt-fit-gravity fit/gravity.cpp)
target_link_libraries(ttt-fit-gravity PRIVATE ttt::ttt)
add_executable(ttt-fit-taste fit/taste.cpp)
target_link_libraries(ttt-fit-taste PRIVATE ttt::ttt)
add_executable(ttt-write-book fit/opening_book.cpp)
target_link_libraries(ttt-write-book PRIVATE ttt::ttt)
