find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_GLOBAL_AUTOGEN_TARGET ON)
set(CMAKE_GLOBAL_AUTOGEN_TARGET_NAME generated_test_sources)
# A group's file would lie outside this folder, and so miss its .clang-tidy.
set(CMAKE_UNITY_BUILD OFF)

add_library(test_support STATIC support/support.cpp)
target_link_libraries(test_support PUBLIC copydesk_core Qt6::Test rapidcheck)
target_compile_definitions(test_support PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")

# Suites of one kind have the same flags, and so share the first one's precompiled headers.
function(add_test_program kind source)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    add_dependencies(${name} copydesk-cli)
    target_link_libraries(${name} PRIVATE test_support copydesk_${kind} ${${kind}_libraries})
    if(DEFINED first_${kind})
        target_precompile_headers(${name} REUSE_FROM ${first_${kind}})
    else()
        target_precompile_headers(${name} PRIVATE ${${kind}_headers})
        set(first_${kind} ${name} PARENT_SCOPE)
    endif()
    # Optimising a test's own code only slows the build.
    target_compile_options(${name} PRIVATE -O0)
endfunction()

macro(add_suite kind source)
    add_test_program(${kind} ${source})
    get_filename_component(name ${source} NAME_WE)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;RC_PARAMS=seed=2016")
endmacro()

set(engine_libraries Qt6::Network)
set(engine_headers <QTest> <QJsonObject> <rapidcheck.h>)
set(ui_headers <QTest> <qcustomplot.h>)

add_suite(engine advice/rules_test.cpp)
add_suite(engine cli/score_test.cpp)
add_suite(engine cli/train_test.cpp)
add_suite(engine formats/table_test.cpp)
add_suite(engine library/drafts_test.cpp)
add_suite(engine ratings/ratings_test.cpp)
add_suite(engine scoring/encoder_download_test.cpp)
add_suite(engine scoring/scorer_test.cpp)
add_suite(engine statistics/statistics_test.cpp)
add_suite(engine text/prose_test.cpp)
add_suite(engine text/word_pieces_test.cpp)
add_suite(engine training/retraining_test.cpp)
add_suite(ui gui/check_page_test.cpp)
add_suite(ui gui/drafts_window_test.cpp)
add_test_program(engine bench/rating_bench.cpp)
add_test_program(ui bench/window_bench.cpp)

set(with_encoder sh -c [[COPYDESK_ENCODER=$("$0" fetch-encoder) exec "$@"]] $<TARGET_FILE:copydesk-cli>)
add_test(NAME models_test COMMAND ${with_encoder} $<TARGET_FILE:models_test>)
add_test(NAME models_test_without_vnni COMMAND ${with_encoder} $<TARGET_FILE:models_test> --gtest_filter=EncoderTest.Fast*)
set_tests_properties(models_test_without_vnni PROPERTIES ENVIRONMENT ONEDNN_MAX_CPU_ISA=AVX2)

add_test(NAME window_links_no_heavy_library COMMAND ldd $<TARGET_FILE:copydesk>)
set_tests_properties(window_links_no_heavy_library PROPERTIES
    PASS_REGULAR_EXPRESSION libQt6Widgets FAIL_REGULAR_EXPRESSION "libtorch|libarrow|libQt6Network|prefix-")

add_test(NAME installed_tree_test COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/cli/installed_tree_test.sh"
    "${PROJECT_BINARY_DIR}" "${PROJECT_SOURCE_DIR}/resources/samples/good.txt")
