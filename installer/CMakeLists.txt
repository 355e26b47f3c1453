# What `cmake --install` lays out, and the two packages that CPack makes of it.

install(TARGETS unspool-cli DESTINATION bin)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/resources/schemas/" DESTINATION share/unspool/schemas
    PATTERN CMakeLists.txt EXCLUDE)
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION share/doc/unspool RENAME copyright)
install(FILES "${PROJECT_SOURCE_DIR}/README.md" DESTINATION share/doc/unspool OPTIONAL)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" DESTINATION share/doc/unspool)
if(UNSPOOL_HAS_CUDA)
    # The CUDA runtime is linked into the programs.
    install(FILES "${CUDAToolkit_BIN_DIR}/../EULA.txt" DESTINATION share/doc/unspool/licences RENAME cuda-runtime OPTIONAL)
endif()
if(TARGET unspool)
    install(TARGETS unspool DESTINATION bin OPTIONAL)
    install(FILES unspool.desktop DESTINATION share/applications)
    install(FILES "${PROJECT_SOURCE_DIR}/resources/icons/unspool.svg" DESTINATION share/icons/hicolor/scalable/apps)
endif()

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_NAME unspool)
set(CPACK_PACKAGE_CONTACT "The Unspool project")
set(CPACK_PACKAGE_DESCRIPTION
    "Unspool decodes a recording by an XML schema, on the GPU where there is one,\nand shows its packets and their values.")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_PACKAGE_FILE_NAME "unspool-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_SOURCE_DIR}/BundleForTarball.cmake")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core")
include(CPack)
