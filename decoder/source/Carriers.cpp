#include "decoder/source/Carrier.h"

namespace unspool {

// clang-format off
#define UNSPOOL_CARRIERS(each) \
    /* Compressions */ \
    \
    /* Captures and logs */ \
    \
    /* Frames */ \
    \
    /* Over other carriers */ \
    each(kJoinCarrier)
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
