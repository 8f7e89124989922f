# This folder also configures alone, with no Qt:  cmake -S models -B build-models -DLibTorch_ROOT=DIR
cmake_minimum_required(VERSION 3.25)
project(CopydeskModels LANGUAGES CXX)

list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_SOURCE_DIR}/cmake")
include(CompilerSettings)

find_package(LibTorch 2.10 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(dnnl CONFIG QUIET PATHS "${LibTorch_ROOT}" NO_DEFAULT_PATH)

add_library(copydesk_models STATIC
    device.cpp
    aspects/aspect_network.cpp
    aspects/aspect_training.cpp
    aspects/correction.cpp
    aspects/flow_network.cpp
    aspects/likeness.cpp
    aspects/networks.cpp
    aspects/summary.cpp
    dwell/dwell_regression.cpp
    encoder/bert_weights.cpp
    encoder/encoder.cpp
    encoder/float_encoder.cpp
    recommender/quality_rec.cpp
    recommender/quality_rec_parameters.cpp
    recommender/recommender.cpp
    recommender/sequences.cpp
    regression/elastic_net.cpp
    regression/ridge.cpp
    regression/sparse_ridge.cpp
    tensors/parameters.cpp
    tensors/tensor_file.cpp
)
target_include_directories(copydesk_models PUBLIC ..)
target_link_libraries(copydesk_models PRIVATE LibTorch::LibTorch nlohmann_json::nlohmann_json)

if(dnnl_FOUND)
    find_package(hwy CONFIG REQUIRED)
    target_sources(copydesk_models PRIVATE
        encoder/int8_encoder.cpp
        encoder/int8_kernels.cpp
        encoder/int8_product.cpp
        encoder/quantised_map.cpp
    )
    # It includes itself, once for each instruction set.
    set_source_files_properties(encoder/int8_kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_compile_definitions(copydesk_models PRIVATE COPYDESK_HAS_INT8)
    target_link_libraries(copydesk_models PRIVATE DNNL::dnnl hwy::hwy)
endif()

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(../tests/models tests)
endif()
