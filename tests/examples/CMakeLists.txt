# The terminal examples, run as a user runs them.
foreach(topic console solve pbrain small_examples)
  add_topic(ttt-example-tests ${topic})
endforeach()
target_compile_definitions(ttt-example-tests PRIVATE
  TTT_PROGRAMS_DIR="$<TARGET_FILE_DIR:ttt-play>" TTT_VERSION="${PROJECT_VERSION}")
target_compile_options(ttt-example-tests PRIVATE ${unoptimised})
add_dependencies(ttt-example-tests ttt-tiny ttt-play ttt-solve ttt-monte-carlo pbrain-ttt)
