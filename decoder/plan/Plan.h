#pragma once

#include "decoder/core/Tables.h"
#include "decoder/schema/Layout.h"

#include <memory>
#include <vector>

namespace unspool {

class Conversions;

/// A member of a run: it is present in the rows that have more than `ordinal` members.
struct RunMember {
    u32 run = kNone; ///< kNone for what can never occur.
    u32 ordinal = 0;
};

/// Where a node's values are in a batch.
struct Place {
    RunMember value;   ///< A structure's start, a number, a text, or a whole array of numbers.
    u32 field = kNone; ///< Index into Plan::fields; kNone for a structure or a tail.
    RunMember array;   ///< The start of an array whose items are walked one by one.
    u32 itemRun = kNone;
};

/// Where a program finds a variable's value.
struct VariableLocation {
    u32 reg = kNone;
    // One that is always at the same bit of the packet needs no register and no step, since it can be read again.
    u32 bit = kNone;
    u32 bits = 0;
    bool lsbFirst = false;
};

/// A layout compiled to tables. Immutable, so any thread may read it.
struct Plan {
    std::shared_ptr<const Layout> layout;
    std::shared_ptr<const Conversions> conversions;

    std::vector<Step> steps;
    std::vector<StepFailure> failures;
    std::vector<Instruction> code;
    std::vector<Lookup> lookups;
    std::vector<i64> lookupValues;
    std::vector<LookupRange> lookupRanges;
    std::vector<TextTest> textTests;
    std::vector<u8> texts;
    std::vector<ChecksumRule> checksums;
    std::vector<u32> crcTables;
    std::vector<Run> runs;
    std::vector<u16> memberNeeds;
    /// Bits from its run's start to each member's end. A computed field starts where it stands, and has its type's
    /// width.
    std::vector<u16> memberEnds;
    std::vector<RunField> fields;
    std::vector<FieldGroup> fieldGroups;
    Sieve sieve;
    SpacePacketRule spacePackets;
    std::vector<FixedKindRule> fixedKinds;

    Program preamble; ///< Its registers, once it has run, are Tables::preamble.
    Program frame;
    Program decode;
    bool checksumDecides = false;
    bool seeks = false;
    u64 framingHash = 0; ///< Plans that share it find the same packets.
    u32 minLength = 1;   ///< No packet is shorter.
    u32 slotCount = 0;   ///< See Run::slot.

    std::vector<Place> places;       ///< By node.
    std::vector<NodeId> memberNodes; ///< The node of each entry of `memberEnds`.
    /// By variable: in the decoding program, or in the preamble's if it belongs there.
    std::vector<VariableLocation> variables;
    std::vector<NodeId> caseOfKind; ///< By kind: one of the cases that give it.

    /// The tables with each array where `put(first, count)` has placed it. The most used are placed first, for a GPU
    /// keeps as many as fit in shared memory.
    template <class Put>
    Tables tables(const std::vector<i64>& preambleValues, Put put) const
    {
        const auto all = [&](const auto& array) { return put(array.data(), array.size()); };
        const Schema& schema = *layout->schema;
        const TableArrays arrays{.sieve = put(&sieve, 1),
                                 .spacePackets = put(&spacePackets, schema.spacePacketPrefix ? 1 : 0),
                                 .lookups = all(lookups),
                                 .checksums = all(checksums),
                                 .steps = all(steps),
                                 .code = all(code),
                                 .runs = all(runs),
                                 .lookupValues = all(lookupValues),
                                 .lookupRanges = all(lookupRanges),
                                 .crcTables = all(crcTables),
                                 .preamble = all(preambleValues),
                                 .failures = all(failures),
                                 .memberNeeds = all(memberNeeds),
                                 .textTests = all(textTests),
                                 .texts = all(texts),
                                 .fixedKinds = all(fixedKinds),
                                 .fields = all(fields)};
        return {arrays,
                decode,
                frame,
                schema.maxLength,
                schema.confirm,
                slotCount,
                checksumDecides,
                seeks,
                schema.spacePacketPrefix.has_value(),
                schema.unitFraming};
    }

    Tables hostTables(const std::vector<i64>& preambleValues) const
    {
        return tables(preambleValues, [](const auto* first, std::size_t) { return first; });
    }
};

} // namespace unspool
