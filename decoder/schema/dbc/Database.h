#pragma once

// What a DBC file says, in its own terms.

#include "decoder/schema/Schema.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace unspool {
class Reporter;
}

namespace unspool::dbc {

constexpr u32 kLastStandardId = 0x7FF;
/// Set in the id of a message whose frames have 29-bit identifiers.
constexpr u32 kExtendedFlag = 0x8000'0000;

struct ValueTable {
    std::string name; ///< Empty unless it is declared on its own.
    Location location;
    std::vector<std::pair<i64, std::string>> labels;
};

struct Signal {
    std::string name;
    std::string longName; ///< Where `name` is cut to 32 characters.
    Location location;
    u32 startBit = 0;
    u32 bits = 0;
    bool isMotorola = false;
    bool isSigned = false;
    bool isFloat = false;
    double factor = 1;
    double offset = 0;
    std::string range; ///< As a schema spells it.
    std::string unit;
    std::string comment;
    std::shared_ptr<const ValueTable> values;

    bool isMultiplexer = false;
    /// The values of its multiplexer for which it is sent. Empty if it always is.
    std::vector<ValueRange> sentFor;
    std::string multiplexer; ///< Empty where the file leaves that to the message's only one.
    /// A statement that decides its value could not be read, and was reported.
    bool isBroken = false;
};

struct CanMessage {
    u32 id = 0; ///< With kExtendedFlag.
    std::string name;
    std::string longName;
    Location location;
    std::string comment;
    bool isJ1939 = false;
    std::vector<Signal> signalList;
};

/// Takes UTF-8 with '\n' for line ends. Warns of each statement that cannot be read, and goes on with the next.
std::vector<CanMessage> parseDatabase(std::string_view text, u32 file, Reporter& reporter);

} // namespace unspool::dbc
