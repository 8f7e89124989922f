# Completes the tree that CPack has installed, before it is packed.
set(tree "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}")
set(here "${CMAKE_CURRENT_LIST_DIR}")

function(run)
    execute_process(COMMAND ${ARGV} WORKING_DIRECTORY "${tree}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

run("${here}/clean-binaries" "${CPACK_COPYDESK_PREFIX}")
if(NOT CPACK_COPYDESK_WITHOUT_ENCODER)
    run("${here}/add-encoder")
endif()
if(CPACK_GENERATOR STREQUAL DEB)
    execute_process(COMMAND "${here}/debian-dependencies" WORKING_DIRECTORY "${tree}" COMMAND_ERROR_IS_FATAL ANY
        OUTPUT_VARIABLE linked OUTPUT_STRIP_TRAILING_WHITESPACE)
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", ${linked}")
else()
    run("${here}/add-system-libraries" "${CPACK_COPYDESK_QT_PLUGINS}")
    run(install "${here}/../desktop/add-to-desktop" .)
endif()
run("${here}/gather-licences" "${CPACK_COPYDESK_PREFIX}")

# The builder's umask must not decide who can read the package.
run(chmod -R u=rwX,go=rX "${CPACK_TEMPORARY_DIRECTORY}")
