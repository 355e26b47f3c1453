#pragma once

#include "decoder/cuda/DeviceJob.h"
#include "decoder/tier/TierChoice.h"

namespace unspool {

/// Which tier walks each partition on a GPU.
class GpuTier {
public:
    /// See TierChoice. A plan that a GPU's compiler cannot take stays with the tables, whatever was asked for.
    explicit GpuTier(DeviceJob& device);

    /// Sets the job's kernels for a partition that may reach `end`. Returns where it is to end.
    u64 prepare(u64 end);
    /// After that partition.
    void note();
    void report() const;

private:
    DeviceJob& m_device;
    Message m_obstacle;
    std::optional<TierChoice> m_choice; ///< Unless there is an obstacle.
    TierChoice::Piece m_piece;
    u64 m_begin = 0;
    double m_beginTime = 0;
};

} // namespace unspool
