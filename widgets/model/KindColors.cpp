#include "widgets/model/KindColors.h"

#include "decoder/index/StreamIndex.h"
#include "widgets/common/Theme.h"

namespace unspool {

std::vector<QColor> kindColors(const StreamIndex& index)
{
    // So few kinds all have clear colours, which then hold still as further kinds turn up.
    constexpr size_t kFewKinds = 10;
    std::vector<QColor> result(index.kinds.size(), colors().line);
    u32 next = 0;
    for (size_t kind = 0; kind < result.size(); ++kind) {
        if (kind == 0 || result.size() <= kFewKinds || index.kinds[kind].packets > 0)
            result[kind] = kindColor(next++);
    }
    return result;
}

} // namespace unspool
