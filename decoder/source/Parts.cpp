#include "decoder/source/Parts.h"

#include "decoder/platform/Provenance.h"
#include "decoder/source/Compression.h"

#include <algorithm>

namespace unspool {
namespace {

using Parts = std::span<const std::shared_ptr<const Stream>>;

constexpr u64 kStep = kMiB;
/// An archive may expand to this size whatever its own, and beyond it to kMostExpansion times its own.
constexpr u64 kFreeExpansion = 4 * kGiB;
constexpr u64 kMostExpansion = 1000;
constexpr u32 kMostArchivesInArchives = 4;

constexpr LossCause kCutArchive{"cut-archive", UNSPOOL_TEXT("Carrier", "the archive is cut")};
constexpr LossCause kDamagedArchive{"damaged-archive",
                                    UNSPOOL_TEXT("Carrier", "the archive is damaged, and these bytes may be wrong")};
constexpr LossCause kStrayBytes{"stray-bytes",
                                UNSPOOL_TEXT("Carrier", "bytes in the archive belong to none of its members")};

const Compression* compressionAt(const Stream& stream, u64 offset)
{
    return compressionOf({stream.data() + offset, stream.size() - offset});
}

/// Writes parts into a store, one after the other, and undoes the compression of those that have one.
class Joiner {
public:
    struct Limits {
        u64 enough;
        u64 mostBytes;
        bool isOpenEnded; ///< More is to come, so an archive that ends early is not cut.
    };

    Joiner(Parts parts, Store& store, Provenance& provenance, Limits limits, const UnwrapOptions& options)
        : m_parts(parts), m_store(store), m_provenance(provenance), m_limits(limits), m_options(options)
    {
        for (const auto& part : parts)
            m_total += part->size();
    }

    void run(bool decompresses)
    {
        for (std::size_t index = 0; index < m_parts.size() && goesOn(); ++index) {
            const Stream& part = *m_parts[index];
            if (index != 0)
                m_provenance.seams.push_back(m_store.size());
            if (decompresses && compressionAt(part, 0) != nullptr) {
                loseOpenMember();
                m_isAfterDamage = false;
                expand(part);
            } else if (!m_member || !expand(part)) {
                copy(part);
            }
            part.verify();
            m_done += part.size();
        }
        if (goesOn() && !m_limits.isOpenEnded)
            loseOpenMember();
    }

private:
    bool goesOn() const { return m_store.size() < m_limits.enough && !m_options.stop.stop_requested(); }

    void advance(const Stream& part, u64 from, u64 to) const
    {
        if (from / kStep == to / kStep)
            return;
        part.release(from - from % kStep, to - to % kStep - (from - from % kStep));
        if (m_options.onProgress)
            m_options.onProgress(static_cast<double>(m_done + to) / static_cast<double>(m_total));
    }

    void copy(const Stream& part)
    {
        for (u64 at = 0; at < part.size() && goesOn(); at += kStep) {
            const u64 step = lesser(part.size() - at, kStep);
            part.read(at, {m_store.extend(step), step});
            advance(part, at, at + step);
        }
    }

    /// A member that is open goes on in this part, as when `split` has cut an archive in pieces. If that fails at once,
    /// the archive was cut and this part is none of it: nothing is taken, and the result is false.
    bool expand(const Stream& part)
    {
        bool isOnTrial = m_member != nullptr;
        const u64 seam = m_store.size();
        for (u64 at = 0; goesOn();) {
            if (!m_member && (at = startMember(part, at)) == part.size())
                break;
            const Decompressor::Step step =
                m_member->step({part.data() + at, lesser(part.size() - at, kStep)}, {m_store.extend(kStep), kStep});
            m_store.shrink(kStep - step.written);
            checkExpansion(part);
            advance(part, at, at + step.read);
            at += step.read;

            if (step.state == Decompressor::State::Damaged) {
                if (isOnTrial && at <= kStep) {
                    m_store.shrink(m_store.size() - seam);
                    loseOpenMember();
                    return false;
                }
                loseDamagedMember();
            } else if (step.state == Decompressor::State::Ended) {
                ++report().units;
                m_member.reset();
                m_isAfterDamage = isOnTrial = false;
            } else if (step.written == 0 && at == part.size()) {
                break;
            }
        }
        return true;
    }

    /// Returns where the next member starts, or the part's size. Zeros pad archives on tapes and between xz's streams.
    u64 startMember(const Stream& part, u64 from)
    {
        const Compression* compression = nullptr;
        bool isPadding = true;
        u64 at = from;
        for (; at < part.size() && (part.data()[at] == 0 || !(compression = compressionAt(part, at))); ++at) {
            isPadding = isPadding && part.data()[at] == 0;
            advance(part, at, at + 1);
            if (m_options.stop.stop_requested())
                return part.size();
        }
        if (!isPadding && !m_isAfterDamage)
            lose(kStrayBytes, {m_store.size(), 0}, at - from);
        if (compression != nullptr) {
            m_compression = compression;
            m_member = compression->start();
            m_memberBegin = m_store.size();
            report();
        }
        return at;
    }

    void checkExpansion(const Stream& part) const
    {
        if (m_store.size() > m_limits.mostBytes) {
            throw Error(Message(UNSPOOL_TEXT("Carrier", "%1 expands to more than %2 GiB and %3 times its size. If that "
                                                        "is meant, decompress it first."),
                                part.path(), kFreeExpansion / kGiB, kMostExpansion));
        }
    }

    void loseOpenMember()
    {
        if (m_member)
            lose(kCutArchive, {m_store.size(), 0}, 0);
        m_member.reset();
    }

    void loseDamagedMember()
    {
        // What looks like a member in the rest of a damaged one, and then fails, was most likely none.
        const u64 length = m_store.size() - m_memberBegin;
        if (m_isAfterDamage && length < kStep &&
            (m_provenance.seams.empty() || m_provenance.seams.back() <= m_memberBegin))
            m_store.shrink(length);
        else
            lose(kDamagedArchive, {m_memberBegin, length}, length);
        m_member.reset();
        m_isAfterDamage = true;
    }

    CarrierReport& report()
    {
        std::vector<CarrierReport>& reports = m_provenance.carriers;
        const auto found =
            std::ranges::find(reports, std::string_view(m_compression->carrier->name), &CarrierReport::name);
        if (found != reports.end())
            return *found;
        reports.emplace_back().name = m_compression->carrier->name;
        return reports.back();
    }

    void lose(const LossCause& cause, ByteRange place, u64 bytes)
    {
        CarrierReport& to = report();
        auto count = std::ranges::find(to.counts, &cause, &CarrierReport::Count::cause);
        if (count == to.counts.end())
            count = to.counts.insert(count, {&cause});
        ++count->count;
        count->bytes += bytes;
        // The list is also what keeps packets from being joined across a hole.
        if (to.losses.size() == CarrierReport::kMostListedLosses) {
            throw Error(Message(UNSPOOL_TEXT("Carrier", "%1 is damaged in more than %2 places."),
                                m_provenance.paths.front(), CarrierReport::kMostListedLosses));
        }
        to.losses.push_back({&cause, {}, place});
    }

    const Parts m_parts;
    Store& m_store;
    Provenance& m_provenance;
    const Limits m_limits;
    const UnwrapOptions& m_options;
    u64 m_total = 0;
    u64 m_done = 0;

    const Compression* m_compression = nullptr; ///< Of the latest member.
    std::unique_ptr<Decompressor> m_member;     ///< Null between members.
    u64 m_memberBegin = 0;                      ///< In the store.
    bool m_isAfterDamage = false;
};

} // namespace

std::shared_ptr<const Stream> joinParts(Parts parts, bool decompresses, u64 enough,
                                        const std::shared_ptr<Allowance>& allowance, const UnwrapOptions& options)
{
    const auto isCompressed = [&](const auto& part) { return decompresses && compressionAt(*part, 0) != nullptr; };
    if (parts.size() == 1 && !isCompressed(parts.front()))
        return parts.front();

    auto provenance = std::make_shared<Provenance>();
    u64 total = 0;
    for (const auto& part : parts) {
        provenance->paths.push_back(part->path());
        total += part->size();
    }
    Joiner::Limits limits{enough, greater(kFreeExpansion, total * kMostExpansion), options.growing};

    std::shared_ptr<const Stream> joined;
    for (u32 depth = 0; depth < kMostArchivesInArchives; ++depth) {
        // Addresses cost nothing, and a store that outgrows them is copied.
        constexpr u64 kAmpleExpansion = 32;
        Store store(allowance,
                    lesser(enough, std::ranges::any_of(parts, isCompressed) ? total * kAmpleExpansion : total));
        Joiner(parts, store, *provenance, limits, options).run(decompresses);
        if (options.stop.stop_requested())
            return nullptr;
        joined = Stream::fromStore(store, provenance);
        if (!isCompressed(joined))
            return joined;

        // It was compressed twice, as a web server may do. Places in the archive between mean nothing to the user.
        parts = {&joined, 1};
        limits.isOpenEnded = limits.isOpenEnded || store.size() >= enough;
        provenance = std::make_shared<Provenance>(*provenance);
        provenance->seams.clear();
        for (CarrierReport& report : provenance->carriers)
            report.losses.clear();
    }
    throw Error(Message(UNSPOOL_TEXT("Carrier", "%1 is compressed more than %2 times over."), provenance->paths.front(),
                        kMostArchivesInArchives));
}

} // namespace unspool
