# Defines LibTorch::LibTorch from the prefix in LibTorch_ROOT.
#
# LibTorch's own package demands a CUDA compiler whenever LibTorch was built for CUDA. Copydesk has no
# CUDA source, so it needs only the libraries.

find_path(LibTorch_INCLUDE_DIR ATen/ATen.h PATH_SUFFIXES include)
find_library(LibTorch_CPU_LIBRARY torch_cpu)
find_library(LibTorch_C10_LIBRARY c10)

set(version_header "${LibTorch_INCLUDE_DIR}/torch/headeronly/version.h")
if(EXISTS "${version_header}")
    file(STRINGS "${version_header}" version_lines REGEX "define TORCH_VERSION_(MAJOR|MINOR) ")
    string(REGEX MATCHALL "[0-9]+" version_parts "${version_lines}")
    list(JOIN version_parts . LibTorch_VERSION)
endif()

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(LibTorch
    REQUIRED_VARS LibTorch_CPU_LIBRARY LibTorch_C10_LIBRARY LibTorch_INCLUDE_DIR LibTorch_VERSION
    VERSION_VAR LibTorch_VERSION)

if(LibTorch_FOUND AND NOT TARGET LibTorch::LibTorch)
    cmake_path(GET LibTorch_CPU_LIBRARY PARENT_PATH LibTorch_LIBRARY_DIR)
    add_library(LibTorch::LibTorch INTERFACE IMPORTED GLOBAL)
    target_include_directories(LibTorch::LibTorch INTERFACE
        "${LibTorch_INCLUDE_DIR}" "${LibTorch_INCLUDE_DIR}/torch/csrc/api/include")
    target_link_libraries(LibTorch::LibTorch INTERFACE "${LibTorch_CPU_LIBRARY}" "${LibTorch_C10_LIBRARY}")

    # Nothing calls this library by name: it registers its kernels when it is loaded.
    if(EXISTS "${LibTorch_LIBRARY_DIR}/libtorch_cuda.so")
        target_link_libraries(LibTorch::LibTorch INTERFACE
            "-Wl,--push-state,--no-as-needed,${LibTorch_LIBRARY_DIR}/libtorch_cuda.so,--pop-state")
    endif()

    # conda-forge's LibTorch needs its own C++ runtime, which is newer than Debian's.
    if(EXISTS "${LibTorch_LIBRARY_DIR}/libstdc++.so")
        target_link_libraries(LibTorch::LibTorch INTERFACE "${LibTorch_LIBRARY_DIR}/libstdc++.so")
    endif()
endif()
