#include "decoder/source/Carrier.h"

namespace unspool {

// clang-format off
#define UNSPOOL_CARRIERS(each) \
    each(kGzipCarrier) each(kZstdCarrier) each(kXzCarrier) each(kBzip2Carrier) each(kLz4Carrier) \
    each(kUdpCarrier) each(kTcpCarrier) each(kCanCarrier) each(kTlogCarrier) each(kChapter10Carrier) \
    each(kCaduCarrier) each(kTmCarrier) each(kAosCarrier) each(kSegmentsCarrier) each(kSyncCarrier) \
    each(kSplitCarrier) each(kPesCarrier) each(kSectionsCarrier) \
    each(kKissCarrier) each(kSlipCarrier) each(kCobsCarrier) each(kHdlcCarrier) each(kDleCarrier) each(kLengthCarrier) \
    each(kTrimCarrier) each(kJoinCarrier)
// clang-format on

#define UNSPOOL_DECLARE(carrier) extern const Carrier carrier;
UNSPOOL_CARRIERS(UNSPOOL_DECLARE)

std::span<const Carrier* const> carriers()
{
#define UNSPOOL_ADDRESS(carrier) &(carrier),
    static const Carrier* const all[] = {UNSPOOL_CARRIERS(UNSPOOL_ADDRESS)};
    return all;
}

} // namespace unspool
