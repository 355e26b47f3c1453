#pragma once

#include "decoder/source/Recording.h"

#include <optional>

namespace unspool {

struct GuessOptions {
    /// Paths of schemas to try, in any language, or of folders of them. What does not load is passed over.
    std::vector<std::string> library;
    /// The carriers, where the user has named them. Otherwise they are recognised.
    std::optional<Chain> via;
    u32 threads = 0; ///< 0 for every core.
    std::stop_token stop;
    /// Called on the caller's thread with the share, 0 to 1, that is done.
    std::function<void(double)> onProgress;
    /// For the descriptions in a new schema, which are English without it.
    Message::Translator translate;
};

/// A schema that fits a recording.
struct SchemaGuess {
    std::string path; ///< Of a schema from the library. Empty for a new one.
    std::string text; ///< A new native schema, in UTF-8, which names its carriers. Empty for one from the library.
    Chain chain;      ///< The carriers to read it through.
    std::vector<Message> evidence; ///< Whole sentences, the framing's first.

    // What the decoder makes of the sample, which is the recording's first megabytes.
    u64 packets = 0;
    double share = 0; ///< Of its bytes that lie in unmarked packets.
    /// Bits that knowing these packets saves in describing the sample.
    double savedBits = 0;
};

struct Guesses {
    std::vector<SchemaGuess>
        ranked;      ///< The best first: see docs/guess.md. Empty if nothing was found, or it was stopped.
    Message whyNone; ///< Where nothing was found: what the bytes look like instead.
};

/// Finds schemas for a recording, in a few seconds whatever its size. Throws Error if it cannot be read.
Guesses guessSchema(const Recording& recording, const GuessOptions& options = {});

/// A native schema that reads the recording with no options, from any folder. Throws Error.
std::string schemaTextOf(const SchemaGuess& guess);

} // namespace unspool
