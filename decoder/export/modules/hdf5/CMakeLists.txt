find_path(UNSPOOL_HDF5_HEADERS hdf5.h PATH_SUFFIXES hdf5/serial)
# Debian's shared library brings curl, two TLS libraries, Kerberos and LDAP for its S3 driver: five times the bytes that
# a module takes from the static one.
find_library(UNSPOOL_HDF5_STATIC libhdf5_serial.a)
find_library(UNSPOOL_HDF5_SHARED NAMES hdf5_serial hdf5)
if(NOT UNSPOOL_HDF5_HEADERS OR NOT UNSPOOL_HDF5_SHARED)
    message(NOTICE "libhdf5 was not found: this build exports no HDF5.")
    return()
endif()

unspool_add_module(hdf5 Hdf5File.cpp Hdf5Layout.cpp Hdf5Storage.cpp Hdf5Writer.cpp)
# A module cannot link the decoder, so it has these of its own, less the functions that need more of it.
foreach(name Descriptor SharedFile SharedWriter)
    target_sources(unspool_hdf5 PRIVATE "${PROJECT_SOURCE_DIR}/decoder/platform/${name}.cpp")
endforeach()
target_compile_options(unspool_hdf5 PRIVATE -ffunction-sections)
target_link_options(unspool_hdf5 PRIVATE "LINKER:--gc-sections")
target_include_directories(unspool_hdf5 SYSTEM PRIVATE "${UNSPOOL_HDF5_HEADERS}")

if(UNSPOOL_HDF5_STATIC)
    target_sources(unspool_hdf5 PRIVATE StandardStreams.cpp)
    target_link_libraries(unspool_hdf5 PRIVATE "${UNSPOOL_HDF5_STATIC}" -l:libsz.a -l:libaec.a -l:libz.a ${CMAKE_DL_LIBS})
    target_link_options(unspool_hdf5 PRIVATE "LINKER:--exclude-libs,ALL,--wrap=stdout,--wrap=stderr")
    foreach(package libhdf5-dev libaec-dev zlib1g-dev)
        install(FILES /usr/share/doc/${package}/copyright DESTINATION share/doc/unspool/licences RENAME ${package}
            COMPONENT hdf5 OPTIONAL)
    endforeach()
else()
    target_link_libraries(unspool_hdf5 PRIVATE "${UNSPOOL_HDF5_SHARED}")
endif()
