#pragma once

#include "decoder/platform/Stream.h"
#include "decoder/source/Chain.h"
#include "decoder/source/UnwrapOptions.h"

#include <memory>
#include <string>
#include <vector>

namespace unspool {

struct Plan;

/// One or several files, and what carriers make of them. It keeps each step of the last chain, so that after an edit of
/// the schema or of an inner carrier nothing is unwrapped twice. One thread uses it at a time.
class Recording {
public:
    /// Only opens the files. Throws Error.
    explicit Recording(const std::vector<std::string>& paths);
    explicit Recording(std::vector<std::shared_ptr<const Stream>> parts);
    Recording(const Recording&) = delete;
    Recording& operator=(const Recording&) = delete;
    ~Recording();

    const std::vector<std::shared_ptr<const Stream>>& parts() const;

    /// That of the first file that has one, or nothing.
    Chain compression() const;
    /// The chain with the files' compression before it, if they have one and the chain is not empty.
    Chain completed(Chain chain) const;

    /// The stream to decode: the very same object as last time, if nothing that matters has changed. A plan cuts joined
    /// channels into packets; without one, their units stay as they arrived. Null if it is stopped, and the next call
    /// goes on from there. Throws Error.
    std::shared_ptr<const Stream> unwrap(const Chain& chain, const std::shared_ptr<const Plan>& plan,
                                         const UnwrapOptions& options = {});

    /// The same for about the first `bytes` of the file, at once, and apart from what is kept.
    std::shared_ptr<const Stream> head(const Chain& chain, const std::shared_ptr<const Plan>& plan, u64 bytes) const;

    /// Whether unwrap() has nothing to do.
    bool isUnwrapped(const Chain& chain, const std::shared_ptr<const Plan>& plan) const;

    /// Takes the last file as it is now, which the caller has found to have only grown. With UnwrapOptions::growing,
    /// the carriers go on from where they were.
    void grow(std::shared_ptr<const Stream> lastPart);
    /// Whether the last stream that unwrap() gave starts with the one before, unit for unit: see
    /// DecodeOptions::earlier.
    bool extendsEarlier() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace unspool
