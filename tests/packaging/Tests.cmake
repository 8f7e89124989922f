add_test(NAME window_links_no_heavy_library COMMAND ldd $<TARGET_FILE:copydesk>)
set_tests_properties(window_links_no_heavy_library PROPERTIES
    PASS_REGULAR_EXPRESSION libQt6Widgets FAIL_REGULAR_EXPRESSION "libtorch|libarrow|libQt6Network|prefix-")

foreach(name installed_tree_test packages_test)
    add_test(NAME ${name} COMMAND "${CMAKE_CURRENT_LIST_DIR}/${name}.sh"
        "${PROJECT_BINARY_DIR}" "${PROJECT_SOURCE_DIR}/resources/samples/good.txt")
endforeach()
