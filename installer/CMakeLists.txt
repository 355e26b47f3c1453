# What `cmake --install` lays out. The library and the export modules have their rules beside their sources.

set(doc share/doc/unspool)

install(TARGETS unspool-cli DESTINATION bin)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/resources/schemas" DESTINATION share/unspool)
install(FILES "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION ${doc})
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" DESTINATION ${doc})
# The manual links to the example schemas by their place in the source tree.
file(CREATE_LINK ../../../unspool/schemas "${CMAKE_CURRENT_BINARY_DIR}/schemas" SYMBOLIC)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/schemas" DESTINATION ${doc}/resources)

# Installs the first of these files that exists as the licence of something that is compiled into the programs.
function(unspool_install_licence name)
    foreach(pattern ${ARGN})
        file(GLOB found "${pattern}")
        if(found)
            list(GET found 0 found)
            file(REAL_PATH "${found}" found)
            install(FILES "${found}" DESTINATION ${doc}/licences RENAME ${name})
            if(NOT CMAKE_INSTALL_DEFAULT_COMPONENT_NAME STREQUAL generated)
                install(FILES "${found}" DESTINATION ${doc}/licences RENAME ${name} COMPONENT wheel EXCLUDE_FROM_ALL)
            endif()
            return()
        endif()
    endforeach()
    install(CODE "message(WARNING \"The licence of ${name} was not found. Add it before you pass this on.\")")
endfunction()

unspool_install_licence(highway /usr/share/doc/libhwy-dev/copyright /usr/share/licenses/highway*/LICENSE)
unspool_install_licence(kissfft /usr/share/doc/libkissfft-dev/copyright /usr/share/licenses/kissfft*/*)
unspool_install_licence(rapidjson /usr/share/doc/rapidjson-dev/copyright /usr/share/licenses/rapidjson*/*)
if(TARGET unspool_generated)
    block()
        set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME generated)
        unspool_install_licence(llvm /usr/share/doc/llvm-19-dev/copyright /usr/share/licenses/llvm*/LICENSE*)
    endblock()
endif()
if(TARGET unspool_python)
    file(GLOB licence "${nanobind_DIR}/../../nanobind-*.dist-info/licenses/LICENSE")
    install(FILES ${licence} DESTINATION ${doc}/licences RENAME nanobind COMPONENT wheel EXCLUDE_FROM_ALL)
endif()
if(UNSPOOL_HAS_CUDA)
    set(cuda "${CUDAToolkit_BIN_DIR}/..")
    unspool_install_licence(cuda-runtime "${cuda}/EULA.txt" "${cuda}/dist-info/nvidia_cuda_runtime-*/licenses/*"
        /usr/share/doc/cuda-cudart-*/copyright /usr/share/doc/nvidia-cuda-dev/copyright)
    unspool_install_licence(cuda-cccl "${cuda}/dist-info/nvidia_cuda_cccl-*/licenses/*" "${cuda}/EULA.txt"
        /usr/share/doc/cuda-cccl-*/copyright /usr/share/doc/libcub-dev/copyright)
endif()

if(TARGET unspool)
    set(icons "${PROJECT_SOURCE_DIR}/resources/icons")
    install(TARGETS unspool DESTINATION bin OPTIONAL)
    install(FILES desktop/unspool.desktop DESTINATION share/applications)
    install(FILES desktop/unspool.metainfo.xml DESTINATION share/metainfo)
    install(FILES desktop/unspool.xml DESTINATION share/mime/packages)
    install(FILES "${icons}/unspool.svg" DESTINATION share/icons/hicolor/scalable/apps)
    install(FILES "${icons}/unspool.png" DESTINATION share/icons/hicolor/128x128/apps)
endif()

install(CODE "
    execute_process(COMMAND \"${CMAKE_CURRENT_SOURCE_DIR}/shell_help.py\" \"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\"
        \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}\" OUTPUT_VARIABLE written COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCHALL \"share/[^\\n]+\" written \"\${written}\")
    list(TRANSFORM written PREPEND \"\${CMAKE_INSTALL_PREFIX}/\")
    list(APPEND CMAKE_INSTALL_MANIFEST_FILES \${written})
")

include(Packages.cmake)
