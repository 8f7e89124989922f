cmake_minimum_required(VERSION 3.25)
project(Copydesk VERSION 0.1.0 LANGUAGES CXX)

set(COPYDESK_PREFIX "${PROJECT_SOURCE_DIR}/.deps/prefix" CACHE PATH "The conda prefix that packaging/setup made")
set(COPYDESK_LIBTORCH "" CACHE PATH "A LibTorch to use instead of the prefix's")

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/models/cmake")
include(CompilerSettings)
include(CTest)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# The prefix is named only to the packages that come from it. It also holds an ICU, a zlib and an
# OpenSSL, which must stay out of the window.
file(REAL_PATH "${COPYDESK_PREFIX}" COPYDESK_REAL_PREFIX)
set(LibTorch_ROOT "${COPYDESK_REAL_PREFIX}")
if(COPYDESK_LIBTORCH)
    set(LibTorch_ROOT "${COPYDESK_LIBTORCH}")
endif()
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network PrintSupport Widgets)
find_package(PkgConfig REQUIRED)

add_subdirectory(models)

add_compile_definitions(QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_DISABLE_DEPRECATED_BEFORE=0x060400)
add_subdirectory(resources)
add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
include(packaging/Install.cmake)
include(packaging/Package.cmake)
