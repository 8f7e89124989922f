# The installed tree needs neither the checkout nor the conda prefix: only the system's packages.
set(private_libraries lib/copydesk)
set_target_properties(copydesk-cli PROPERTIES INSTALL_RPATH "$ORIGIN/../${private_libraries}")

install(TARGETS copydesk RUNTIME DESTINATION bin)
install(TARGETS copydesk-cli RUNTIME_DEPENDENCY_SET worker_libraries RUNTIME DESTINATION bin)
install(RUNTIME_DEPENDENCY_SET worker_libraries
    DESTINATION ${private_libraries}
    DIRECTORIES "${COPYDESK_REAL_PREFIX}/lib" "${LibTorch_ROOT}/lib"
    # What only the system's libraries lead to is the system's business, and the driver's is the driver's.
    PRE_EXCLUDE_REGEXES "^lib(Qt6|cld2|gumbo|hwy|poppler|simdjson|sqlite3|xlsxwriter|xxhash|zip)" "^libcuda\\."
    POST_EXCLUDE_REGEXES "^/lib" "^/usr/lib")

# MKL chooses its kernels at run time, so no dependency list names them.
file(GLOB mkl_kernels "${LibTorch_ROOT}/lib/libmkl_def.so.*" "${LibTorch_ROOT}/lib/libmkl_avx*.so.*"
    "${LibTorch_ROOT}/lib/libmkl_mc3.so.*" "${LibTorch_ROOT}/lib/libmkl_vml_*.so.*")
install(FILES ${mkl_kernels} DESTINATION ${private_libraries})

# Qt opens OpenSSL by these names. Without them it would load the system's beside Arrow's, and crash.
foreach(name libcrypto libssl)
    file(CREATE_LINK ${name}.so.3 "${PROJECT_BINARY_DIR}/share/${name}.so" SYMBOLIC)
    install(FILES "${PROJECT_BINARY_DIR}/share/${name}.so" DESTINATION ${private_libraries})
endforeach()

install(DIRECTORY models/default/ DESTINATION share/copydesk/model)
install(FILES LICENSE README.md CHANGELOG.md DESTINATION share/doc/copydesk)
install(DIRECTORY docs DESTINATION share/doc/copydesk)
