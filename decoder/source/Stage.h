#pragma once

#include "decoder/source/Gatherer.h"
#include "decoder/source/JoinedChannels.h"

namespace unspool {

/// One carrier of a chain at work: it feeds the carrier a file, units or joined channels, and gathers what comes out.
class Stage {
public:
    /// Makes an unwrapper for a file, or for a channel of the carrier around it.
    using Starter = std::function<std::unique_ptr<Unwrapper>(const Channel* channel)>;

    /// `input` only tells of which kind the later ones are.
    Stage(const Carrier& carrier, Starter start, const Stream& input, std::shared_ptr<Allowance> allowance);

    /// Whether it can go on with an input that starts with the last one. Otherwise it takes a new stage.
    bool canGoOn(const Stream& input) const;

    /// Goes on to the end of the input, and returns all that it has made. Null if it is stopped. After an exception the
    /// stage is of no more use.
    std::shared_ptr<const Stream> advance(const std::shared_ptr<const Stream>& input, const UnwrapOptions& options);

private:
    struct Pace {
        u32 threads = 1;
        u64 chunkBytes = 0;
    };

    Pace paceFor(const Stream& input, const UnwrapOptions& options) const;
    Unwrapper& unwrapperOf(u32 channel, const Stream& input);
    /// These fill some chunks, and return how many.
    std::size_t takeFromFile(const Stream& input, const Pace& pace);
    std::size_t takeUnits(const Stream& input, const Pace& pace);
    void endFile(Chunk& chunk, const Stream& input, u64 end);
    void finish(const Stream& input, const Stream& bytes);

    const Carrier& m_carrier;
    const Starter m_start;
    const std::shared_ptr<Allowance> m_allowance;
    const bool m_readsFile;
    const bool m_joins;
    const bool m_keepsTimes;

    Gatherer m_gatherer;
    std::vector<Chunk> m_chunks;
    std::vector<std::unique_ptr<Unwrapper>> m_unwrappers; ///< By the input's channel; one for a file.
    std::optional<JoinedChannels> m_joined;
    std::vector<u64> m_holes;
    u64 m_taken = 0; ///< Of a file's bytes.
    u64 m_shown = 0; ///< Of a file's bytes, or of the units.
    bool m_isFinished = false;
};

} // namespace unspool
