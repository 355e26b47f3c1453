#include "decoder/source/Parts.h"

#include "decoder/platform/Provenance.h"

namespace unspool {

std::shared_ptr<const Stream> joinParts(std::span<const std::shared_ptr<const Stream>> parts, bool /*decompresses*/,
                                        u64 enough, const std::shared_ptr<Allowance>& allowance,
                                        const UnwrapOptions& options)
{
    if (parts.size() == 1)
        return parts.front();
    const auto provenance = std::make_shared<Provenance>();
    u64 total = 0;
    for (const auto& part : parts) {
        if (!provenance->paths.empty())
            provenance->seams.push_back(total);
        provenance->paths.push_back(part->path());
        total += part->size();
    }
    Store store(allowance, lesser(total, enough));
    for (const auto& part : parts) {
        for (u64 at = 0; at < part->size() && store.size() < enough;) {
            if (options.stop.stop_requested())
                return nullptr;
            const u64 step = lesser(part->size() - at, kMiB);
            part->read(at, {store.extend(step), step});
            at += step;
        }
    }
    return Stream::fromStore(store, provenance);
}

} // namespace unspool
