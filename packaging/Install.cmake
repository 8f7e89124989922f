# The installed tree needs neither the checkout nor the conda prefix: only the system's packages.
#
# The worker's libraries lie where the window does not look, since among them are a second ICU, zlib and OpenSSL.
# Only the archive has the folder of system libraries. An RPATH, unlike a RUNPATH, also serves what they load.
set(worker_libraries lib/copydesk/worker)
set(system_libraries lib/copydesk/system)
set_target_properties(copydesk PROPERTIES INSTALL_RPATH "$ORIGIN/../${system_libraries}")
set_target_properties(copydesk-cli PROPERTIES
    INSTALL_RPATH "$ORIGIN/../${worker_libraries};$ORIGIN/../${system_libraries}")
target_link_options(copydesk PRIVATE LINKER:--disable-new-dtags)

install(TARGETS copydesk RUNTIME DESTINATION bin)
install(TARGETS copydesk-cli RUNTIME_DEPENDENCY_SET worker RUNTIME DESTINATION bin)

# No dependency list names what is opened at run time: MKL's kernels for each kind of processor, and much of CUDA.
set(opened_at_run_time
    libmkl_def.so.* libmkl_mc3.so.* libmkl_avx*.so.* libmkl_vml_*.so.*
    libtorch_cuda_linalg.so libcaffe2_nvrtc.so libnvrtc-builtins.so.??.? libcudnn_*.so.?)
list(TRANSFORM opened_at_run_time PREPEND "${LibTorch_ROOT}/lib/")
file(GLOB opened_at_run_time ${opened_at_run_time})
foreach(library IN LISTS opened_at_run_time)
    cmake_path(GET library FILENAME name)
    add_library(opened_${name} SHARED IMPORTED)
    file(REAL_PATH "${library}" file)
    set_target_properties(opened_${name} PROPERTIES IMPORTED_LOCATION "${file}" IMPORTED_SONAME ${name})
    install(IMPORTED_RUNTIME_ARTIFACTS opened_${name} RUNTIME_DEPENDENCY_SET worker
        LIBRARY DESTINATION ${worker_libraries})
endforeach()

install(RUNTIME_DEPENDENCY_SET worker
    DESTINATION ${worker_libraries}
    DIRECTORIES "${COPYDESK_REAL_PREFIX}/lib" "${LibTorch_ROOT}/lib"
    # What only the system's libraries lead to is the system's business, and the driver's is the driver's.
    PRE_EXCLUDE_REGEXES "^lib(Qt6|cld2|gumbo|hwy|poppler|simdjson|sqlite3|xlsxwriter|xxhash|zip)" "^lib(cuda|nvidia-ml)\\."
    POST_EXCLUDE_REGEXES "^/lib" "^/usr/lib")

# Qt opens OpenSSL by these names. Without them it would load the system's beside Arrow's, and crash.
foreach(name libcrypto libssl)
    file(CREATE_LINK ${name}.so.3 "${PROJECT_BINARY_DIR}/share/${name}.so" SYMBOLIC)
    install(FILES "${PROJECT_BINARY_DIR}/share/${name}.so" DESTINATION ${worker_libraries})
endforeach()

install(DIRECTORY models/default/ DESTINATION share/copydesk/model)

install(FILES packaging/desktop/copydesk.desktop DESTINATION share/applications)
install(FILES packaging/desktop/copydesk.xml DESTINATION share/mime/packages)
install(FILES packaging/desktop/local.copydesk.Copydesk.metainfo.xml DESTINATION share/metainfo)
install(FILES resources/icons/copydesk.svg DESTINATION share/icons/hicolor/scalable/apps)

# The manual keeps the checkout's layout, so that its links hold.
install(FILES LICENSE README.md CHANGELOG.md packaging/copyright DESTINATION share/doc/copydesk)
install(DIRECTORY docs DESTINATION share/doc/copydesk)
install(FILES models/default/README.md DESTINATION share/doc/copydesk/models/default)
