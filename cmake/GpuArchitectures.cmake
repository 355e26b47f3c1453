# Sets CMAKE_CUDA_ARCHITECTURES, unless the user has. It is not cached, so a new card is noticed.

if(UNSPOOL_ALL_GPUS)
    # Machine code for each family from Turing on, and PTX for the cards after them.
    set(CMAKE_CUDA_ARCHITECTURES "75-real;80-real;90")
elseif(NOT CMAKE_CUDA_ARCHITECTURES)
    execute_process(COMMAND nvidia-smi --query-gpu=compute_cap --format=csv,noheader OUTPUT_VARIABLE cards ERROR_QUIET)
    execute_process(COMMAND "${CMAKE_CUDA_COMPILER}" --list-gpu-code OUTPUT_VARIABLE known ERROR_QUIET)
    string(REGEX MATCHALL "[0-9]+\\.[0-9]" cards "${cards}")
    string(REPLACE "." "" cards "${cards}")
    # The driver compiles this PTX for any supported card, when it is first used.
    set(for_any_card 75-virtual)
    foreach(card IN LISTS cards)
        if(card GREATER_EQUAL 75 AND known MATCHES "sm_${card}\n")
            list(APPEND CMAKE_CUDA_ARCHITECTURES ${card}-real)
        elseif(card GREATER_EQUAL 75)
            list(APPEND CMAKE_CUDA_ARCHITECTURES ${for_any_card})
        endif()
    endforeach()
    if(NOT CMAKE_CUDA_ARCHITECTURES)
        set(CMAKE_CUDA_ARCHITECTURES ${for_any_card})
    endif()
    list(REMOVE_DUPLICATES CMAKE_CUDA_ARCHITECTURES)
endif()
