#pragma once

#include "decoder/source/Recording.h"

#include <optional>

namespace unspool {

struct Schema;

/// The carriers that a schema names. Throws Error.
Chain ownChain(const Schema& schema);

struct Recognition {
    Chain chain;
    /// Carriers that fit the data and were not taken, since they need the user's word or do no better. Empty if none.
    Chain proposal;
    Message warning; ///< Names the proposal.
};

/// The carriers for a recording where the user has named none: the schema's own, else those that the content shows and
/// that help the schema to frame. Without a plan it goes by the content alone. It reads only the first megabytes.
Recognition recognise(const Recording& recording, const std::shared_ptr<const Plan>& plan);

/// Opens files for a plan, as the command line does. Without `via`, the carriers are recognised.
struct OpenedRecording {
    std::shared_ptr<const Stream> stream; ///< Null if it was stopped.
    Recognition recognition;              ///< Its chain is the one that was taken.
};
OpenedRecording openRecording(Recording& recording, const std::optional<Chain>& via,
                              const std::shared_ptr<const Plan>& plan, const UnwrapOptions& options = {});

/// `outer` and then the carriers, with their keys, that fit what it gives.
Chain propose(const Recording& recording, const Chain& outer);

} // namespace unspool
