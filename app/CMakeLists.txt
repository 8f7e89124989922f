find_package(CLI11 2.1 REQUIRED)

add_executable(copydesk window/main.cpp)
target_link_libraries(copydesk PRIVATE copydesk_ui)
target_compile_definitions(copydesk PRIVATE COPYDESK_VERSION="${PROJECT_VERSION}")

add_executable(copydesk-cli
    cli/assign.cpp
    cli/back_up.cpp
    cli/command.cpp
    cli/dwell.cpp
    cli/evaluate.cpp
    cli/export_ratings.cpp
    cli/feeds.cpp
    cli/fetch_encoder.cpp
    cli/gaps.cpp
    cli/help.cpp
    cli/import.cpp
    cli/imports.cpp
    cli/list.cpp
    cli/main.cpp
    cli/misuse.cpp
    cli/models.cpp
    cli/preset.cpp
    cli/raters.cpp
    cli/rating_protocol.cpp
    cli/read.cpp
    cli/recommender.cpp
    cli/recommender_rank.cpp
    cli/recommender_simulate.cpp
    cli/recommender_train.cpp
    cli/refresh.cpp
    cli/score.cpp
    cli/score_formats.cpp
    cli/serve.cpp
    cli/study.cpp
    cli/train.cpp
    cli/train_aspects.cpp
    cli/train_dwell.cpp
    cli/value_checks.cpp
)
target_link_libraries(copydesk-cli PRIVATE copydesk_engine CLI11::CLI11)
target_compile_definitions(copydesk-cli PRIVATE COPYDESK_VERSION="${PROJECT_VERSION}")
target_precompile_headers(copydesk-cli PRIVATE <CLI/CLI.hpp> <QJsonObject>)

# The programs find the shipped model in ../share, in the build folder as in an installed tree.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/copydesk")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/models/default" "${PROJECT_BINARY_DIR}/share/copydesk/model" SYMBOLIC)

add_dependencies(copydesk copydesk-cli)
add_custom_target(programs DEPENDS copydesk)

# CLI11 is all templates, which each of these files would otherwise compile and optimise afresh.
set_target_properties(copydesk-cli PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(copydesk-cli PRIVATE -O0)
