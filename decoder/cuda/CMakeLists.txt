if(NOT UNSPOOL_HAS_CUDA)
    target_sources(unspool_decoder PRIVATE NoGpu.cpp)
    return()
endif()

# Only kernels are in .cu files; the code that drives them is plain C++.
target_sources(unspool_decoder PRIVATE
    BatchDecoder.cpp CudaGpu.cpp DeviceJob.cpp Runtime.cpp Upload.cpp WindowFramer.cpp
    DeviceStream.cpp WindowSearcher.cpp Searching.cu
    Extraction.cu Framing.cu Rows.cu Summary.cu)
target_sources(unspool_decoder PRIVATE DeviceProcessor.cpp Queries.cu Sort.cu)
target_link_libraries(unspool_decoder PRIVATE CUDA::cudart_static)
