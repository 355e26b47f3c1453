#pragma once

#include "decoder/platform/Provenance.h"
#include "decoder/source/Recording.h"

#include <string_view>

namespace unspool {

/// All that a chain of carriers gave, in a form to compare.
struct Unwrapped {
    struct Unit {
        std::string bytes;
        std::string channel;
        u64 offset = 0; ///< In the file.
        i64 time = kNoTime;
        UnitKind kind = UnitKind::Usual;

        bool operator==(const Unit&) const = default;
    };

    explicit Unwrapped(const Stream& stream);

    /// Of all carriers together.
    u64 lost() const;
    u64 count(std::string_view cause) const;
    /// The bytes of each unit: of one channel, or of all.
    std::vector<std::string> bytes(std::string_view channel = {}) const;

    std::vector<Unit> units;
    std::vector<CarrierReport> reports;
};

std::shared_ptr<const Stream> streamOfBytes(std::string_view bytes);

/// What differs, or an empty string.
std::string findDifference(const Unwrapped& expected, const Unwrapped& actual);

/// Unwraps a file with one thread, and again with several and tiny chunks, and as it grows. Throws std::logic_error
/// where those differ, and Error as the carriers do.
Unwrapped unwrapEveryWay(std::string_view file, std::string_view chain);

} // namespace unspool
