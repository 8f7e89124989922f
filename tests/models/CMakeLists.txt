# No Qt here: these build wherever models/ does.
find_package(GTest REQUIRED)
set(CMAKE_UNITY_BUILD OFF)

add_executable(models_test elastic_net_test.cpp encoder_test.cpp networks_test.cpp recommender_test.cpp)
target_link_libraries(models_test PRIVATE copydesk_models GTest::gtest_main LibTorch::LibTorch nlohmann_json::nlohmann_json)
target_compile_definitions(models_test PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/../fixtures")
target_compile_options(models_test PRIVATE -O0)

add_executable(encoder_bench ../bench/encoder_bench.cpp)
target_link_libraries(encoder_bench PRIVATE copydesk_models)

add_executable(recommender_bench ../bench/recommender_bench.cpp)
target_link_libraries(recommender_bench PRIVATE copydesk_models nlohmann_json::nlohmann_json)

if(PROJECT_IS_TOP_LEVEL)
    add_test(NAME models_test COMMAND models_test)
endif()
