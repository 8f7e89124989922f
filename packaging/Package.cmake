# What CPack makes of the installed tree. packaging/package runs it.
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_PACKAGE_NAME copydesk)
if(EXISTS "${LibTorch_ROOT}/lib/libtorch_cuda.so")
    set(CPACK_PACKAGE_NAME copydesk-cuda)
    foreach(relation PROVIDES CONFLICTS REPLACES)
        set(CPACK_DEBIAN_PACKAGE_${relation} copydesk)
    endforeach()
endif()
set(CPACK_PACKAGE_FILE_NAME ${CPACK_PACKAGE_NAME}-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The Copydesk authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "tells a newsroom how good an article is, and why")
set(CPACK_PACKAGE_DESCRIPTION [[
Copydesk scores a draft's editorial quality and the 14 aspects behind it,
estimates how long readers may stay, and says what to change first. It can be
fitted to a newsroom's own ratings and analytics. Drafts stay on the machine.]])
set(CPACK_THREADS 0)

set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/stage/Stage.cmake")
set(CPACK_COPYDESK_PREFIX "${COPYDESK_REAL_PREFIX}")
set(CPACK_COPYDESK_QT_PLUGINS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE zstd)
set(CPACK_DEBIAN_PACKAGE_SECTION text)
# Stage.cmake adds the libraries that the programs link.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "ca-certificates, fonts-inter, libqt6svg6, qt6-qpa-plugins")

include(CPack)
