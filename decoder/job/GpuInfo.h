#pragma once

#include "decoder/base/Message.h"
#include "decoder/base/Units.h"

#include <string>
#include <vector>

namespace unspool {

struct GpuInfo {
    bool usable = false;
    Message reason; ///< Why not.
    /// `reason` as a whole sentence, where the machine has a card that its user expects to be used.
    Message warning;
    bool needsRestart = false; ///< It has failed for as long as this process lives.
    std::string name;
    u64 memory = 0;
    int computeCapability = 0; ///< 90 for 9.0.
    bool hasWatchdog = false;  ///< It drives a display, so the system ends a kernel that runs for seconds.
    /// What starting CUDA took. A process pays for it once, so a later Decoder reports the first one's.
    double startSeconds = 0;
};

/// Bytes a second.
struct GpuRates {
    double link = 0; ///< A pinned copy to the device.
    double copy = 0; ///< A copy on the device, read plus written.
};

/// The cards, numbered as nvidia-smi does; none where CUDA cannot run. It loads the driver, but starts no card.
std::vector<std::string> gpuNames();

/// Makes this process use one of those. Call it before any work. Throws an Error that lists the cards if there is no
/// such one.
void chooseGpu(u32 number);

/// Throws that Error, unless `cards` has one of that number.
void requireCard(u32 number, const std::vector<GpuInfo>& cards);

/// For GpuInfo::reason. CUDA versions are as CUDA gives them, 12020 for 12.2. `driverRelease` is empty if unknown.
Message driverIsTooOld(const std::string& driverRelease, int driverCuda, int buildCuda);

} // namespace unspool
