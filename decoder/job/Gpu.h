#pragma once

#include "decoder/job/DecodeJob.h"
#include "decoder/job/GpuInfo.h"

#include <map>
#include <typeindex>

namespace unspool {

/// The GPU failed, lacks memory or may not do some work. The job's cursor is still true, so the CPU can finish it.
class GpuError : public Error {
public:
    using Error::Error;

    /// A failure that CUDA calls sticky: all that is on the device is lost, and this process cannot use it again.
    static GpuError sticky(const std::string& cause);
    /// One kernel would have to do all of `work`, and the display's watchdog might end it.
    static GpuError tooLongForWatchdog(const Message& work);

    bool needsRestart() const { return m_needsRestart; }

private:
    bool m_needsRestart = false;
};

/// The CUDA backend, as plain C++ sees it.
class Gpu {
public:
    /// What another kind of work than decoding keeps on a GPU.
    class Extension {
    public:
        virtual ~Extension() = default;

        /// Of the buffers that share the decode's budget.
        virtual u64 deviceBytes() const { return 0; }
        /// Frees those.
        virtual void release() {}
    };

    /// Null where there is no usable GPU. `info` says what there is, or why not.
    static std::unique_ptr<Gpu> start(GpuInfo& info);

    virtual ~Gpu() = default;

    /// Moves a job to its end, or until it is stopped.
    virtual void decode(DecodeJob& job) = 0;
    virtual GpuRates measure() = 0;
    virtual bool holds(const Stream& stream) const = 0;
    virtual void forget() = 0;

    /// The extension of one kind. Unless the GPU came with it, `Kind::forCuda()` makes it at its first use.
    template <class Kind>
    Kind& extension()
    {
        if (!m_extensions.contains(typeid(Kind)))
            extend<Kind>(Kind::forCuda(*this));
        return static_cast<Kind&>(*m_extensions.at(typeid(Kind)));
    }

protected:
    template <class Kind>
    void extend(std::unique_ptr<Kind> extension)
    {
        m_extensions[typeid(Kind)] = std::move(extension);
    }

    const auto& extensions() const { return m_extensions; }

private:
    std::map<std::type_index, std::unique_ptr<Extension>> m_extensions;
};

} // namespace unspool
