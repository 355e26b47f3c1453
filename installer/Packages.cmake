# CPack's settings. CPackConfig.cmake makes the tarball and the .deb; the other two make what goes over each.

set(UNSPOOL_MAINTAINER "The Unspool project" CACHE STRING "Who answers for the .deb, as 'Name <address>'")

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_CONTACT "${UNSPOOL_MAINTAINER}")
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_SOURCE_DIR}/BeforePacking.cmake")
set(CPACK_PROJECT_CONFIG_FILE "${CMAKE_CURRENT_SOURCE_DIR}/TopFolder.cmake")
set(CPACK_UNSPOOL_TOP_FOLDER "unspool-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_THREADS 0)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

# Writes CPack's file `config` for a package of these install components.
function(unspool_add_package name folder config)
    set(CPACK_PACKAGE_NAME ${name})
    set(CPACK_PACKAGE_FILE_NAME "${name}-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
    set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/${folder}")
    set(CPACK_OUTPUT_CONFIG_FILE "${PROJECT_BINARY_DIR}/${config}")
    foreach(component ${ARGN})
        list(APPEND CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR}" ${PROJECT_NAME} ${component} /)
    endforeach()
    include(CPack)
endfunction()

block()
    set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "inspector for binary packet streams")
    string(JOIN "\n" CPACK_PACKAGE_DESCRIPTION
        "Unspool decodes a recording by an XML schema, on the GPU where there is one."
        "It shows, filters, plots and exports the packets and their values."
        ""
        "This package holds the window, the command line and the C++ library.")
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, fonts-droid-fallback | fonts-noto-cjk")
    set(CPACK_DEBIAN_PACKAGE_SUGGESTS "unspool-generated, unspool-parquet, gcc | clang")
    file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/shlibs" "libunspool 1 unspool (>= ${PROJECT_VERSION})\n")
    set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA
        "${CMAKE_CURRENT_SOURCE_DIR}/debian/triggers" "${CMAKE_CURRENT_BINARY_DIR}/shlibs")
    unspool_add_package(unspool packages CPackConfig.cmake Unspecified hdf5)
endblock()

# These have a folder of their own, so that packages/unspool-*.tar.gz and packages/unspool*.deb each name one file.
get_cmake_property(components COMPONENTS)
if(parquet IN_LIST components)
    set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Parquet export for Unspool")
    string(JOIN "\n" CPACK_PACKAGE_DESCRIPTION
        "Unspool is an inspector for binary packet streams."
        "This module lets it write Apache Parquet files.")
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "unspool (= ${PROJECT_VERSION})")
    unspool_add_package(unspool-parquet packages/parquet ParquetConfig.cmake parquet)
else()
    file(REMOVE "${PROJECT_BINARY_DIR}/ParquetConfig.cmake")
endif()
if(generated IN_LIST components)
    set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "generated decoders for Unspool")
    string(JOIN "\n" CPACK_PACKAGE_DESCRIPTION
        "Unspool is an inspector for binary packet streams."
        "This module lets it compile a schema to machine code, which decodes"
        "large streams several times as fast.")
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "unspool (= ${PROJECT_VERSION})")
    unspool_add_package(unspool-generated packages/generated GeneratedConfig.cmake generated)
else()
    file(REMOVE "${PROJECT_BINARY_DIR}/GeneratedConfig.cmake")
endif()
