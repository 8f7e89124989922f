# Every build replays the seeds through the targets. Only the preset "fuzz" links them to libFuzzer.
add_library(fuzz_targets STATIC
    fuzz/document_targets.cpp
    fuzz/import_targets.cpp
    fuzz/model_targets.cpp
    fuzz/table_targets.cpp
    fuzz/target.cpp
    fuzz/text_targets.cpp
)
set_target_properties(fuzz_targets PROPERTIES AUTOMOC OFF)
target_link_libraries(fuzz_targets PUBLIC copydesk_core PRIVATE LibTorch::LibTorch)
target_compile_options(fuzz_targets PRIVATE -O0)

add_suite(engine fuzz/replay_test.cpp)
target_link_libraries(replay_test PRIVATE $<LINK_ONLY:fuzz_targets> copydesk_engine)

function(keep_only_sources library pattern)
    get_target_property(sources ${library} SOURCES)
    list(FILTER sources INCLUDE REGEX "${pattern}")
    set_target_properties(${library} PROPERTIES SOURCES "${sources}")
endfunction()

if(COPYDESK_FUZZER)
    # Only the readers are compiled. The rest, which they never call, would take several times as long.
    keep_only_sources(copydesk_engine "^(collections|documents|formats|importing|text|web)/|^scoring/(encoder_files|model|model_file)[.]")
    keep_only_sources(copydesk_models "tensor_file")
    add_executable(fuzzer fuzz/fuzzer.cpp)
    target_link_libraries(fuzzer PRIVATE fuzz_targets copydesk_engine)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer LINKER:--unresolved-symbols=ignore-all)
else()
    target_sources(fuzz_targets PRIVATE fuzz/fuzzer.cpp) # So that it is compiled and linted.
endif()
