#pragma once

#include "decoder/base/Message.h"
#include "decoder/base/Units.h"

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace unspool {

struct Carrier;

/// Declares a key of `--via NAME:KEY=VALUE`. The parser, the help and the window's form all work from it.
struct CarrierKey {
    enum class Kind : u8 {
        Flag,   ///< Has no value.
        Number, ///< Decimal, or hex after 0x.
        Hex,    ///< Hex digits, with or without 0x; at most 16.
        Word,   ///< One of `words`.
        Text,
    };

    const char* name;
    Kind kind;
    SourceText help;
    u64 least = 0; ///< Of a number.
    u64 most = ~u64{0};
    const char* words = ""; ///< Such as "dual|conventional". The first is the default.
    bool required = false;
    bool repeatable = false; ///< Any of its values will do.
};

/// One carrier with its keys, which have been checked against its declarations.
struct Via {
    const Carrier* carrier = nullptr;
    std::vector<std::pair<std::string, std::string>> values; ///< As given, but for the 0x of a hex key.

    bool has(std::string_view key) const;
    std::vector<std::string> texts(std::string_view key) const;
    std::vector<u64> numbers(std::string_view key) const;
    u64 number(std::string_view key, u64 otherwise = 0) const;
    /// The value of a word, in lowercase, or its default.
    std::string word(std::string_view key) const;

    /// As on the command line.
    std::string text() const;
    bool operator==(const Via&) const = default;
};

/// Outermost first. An empty one reads a file as it is.
using Chain = std::vector<Via>;

/// Reads carriers that white space separates, such as "udp:port=8600 trim:head=12", or "none". Throws Error.
Chain parseChain(std::string_view text);
std::string textOf(const Chain& chain);

/// Whether the schema is to be read with ReaderOptions::unitFraming, whatever it says.
bool unitsArePackets(const Chain& chain);

} // namespace unspool
