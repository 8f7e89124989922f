add_test_program(engine bench/glm_bench.cpp)
add_test_program(engine bench/pages_bench.cpp)

add_library(startup_probe MODULE bench/suite/startup_probe.cpp)
target_link_libraries(startup_probe PRIVATE Qt6::Widgets)

pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)
add_test_program(ui bench/suite/copydesk_bench.cpp)
target_sources(copydesk_bench PRIVATE
    bench/suite/features.cpp
    bench/suite/figures.cpp
    bench/suite/gestures.cpp
    bench/suite/inputs.cpp
    bench/suite/libraries.cpp
    bench/suite/processes.cpp
    bench/suite/timed_desk.cpp)
target_link_libraries(copydesk_bench PRIVATE $<LINK_ONLY:PkgConfig::Zip>)
set_source_files_properties(bench/suite/processes.cpp PROPERTIES
    COMPILE_DEFINITIONS STARTUP_PROBE="$<TARGET_FILE:startup_probe>")
add_dependencies(copydesk_bench copydesk startup_probe)
