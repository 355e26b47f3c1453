#pragma once

#include "decoder/job/DecodeJob.h"
#include "decoder/job/GpuInfo.h"

namespace unspool {

class SearchJob;

/// The GPU failed or lacks memory. The job's cursor is still true, so another backend can finish it.
class GpuError : public Error {
public:
    using Error::Error;
};

/// The CUDA backend, as plain C++ sees it.
class Gpu {
public:
    /// Null where there is no usable GPU. `info` says what there is, or why not.
    static std::unique_ptr<Gpu> start(GpuInfo& info);

    virtual ~Gpu() = default;

    /// Moves a job to its end, or until it is stopped.
    virtual void decode(DecodeJob& job) = 0;
    virtual void search(SearchJob& job) = 0;
    virtual GpuRates measure() = 0;
    virtual bool holds(const Stream& stream) const = 0;
    virtual void forget() = 0;
};

} // namespace unspool
