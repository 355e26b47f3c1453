#pragma once

// A stream as plain lists of values, read by the elements' conversions and without any of decoder/query's rules.

#include "decoder/columns/BatchReader.h"
#include "decoder/engine/Decoder.h"
#include "decoder/query/Term.h"
#include "decoder/values/Value.h"

namespace unspool::oracle {

/// How numbers compute: in 64 bits, in 128, or as doubles.
enum class Arithmetic : u8 { Narrow, Wide, Real };

/// One occurrence of an element or a structure.
struct Reading {
    NodeId node = kNone;
    std::vector<std::pair<NodeId, u32>> items; ///< Each array that it is in, with its item there.
    Value raw;
    Value value;
};

/// What one path names.
struct Field {
    enum class Sort : u8 { Number, String, Bytes, Other };

    /// An enum's number, or else the raw or the engineering value.
    Quantity numberOf(const Reading& reading, bool raw) const;

    /// Whether both are members of a structure that is used several times.
    bool isScatteredWith(const Field& other) const;

    const Layout* layout = nullptr;
    std::vector<NodeId> nodes;
    std::vector<std::string> spellings;
    Sort sort = Sort::Other;
    bool isList = false;
    bool isScattered = false; ///< Several of its nodes may be in one packet.
    /// Of engineering values, then raw ones. Empty where its nodes differ in that.
    std::array<std::optional<Arithmetic>, 2> arithmetic;
    const Enum* enumeration = nullptr; ///< Where all its nodes have the same.

    // By packet.
    std::vector<std::vector<const Reading*>> readings;
    std::vector<bool> isPresent;  ///< As an empty array too.
    std::vector<bool> isSummable; ///< The outermost array around it is there, or without one a value.
    std::size_t mostReadings = 0;
};

struct Recording {
    /// Keeps up to `mostFields` fields, picked by the seed.
    Recording(const std::shared_ptr<const Layout>& layout, const std::shared_ptr<const Stream>& stream, u64 seed,
              std::size_t mostFields);
    Recording(const Recording&) = delete;
    Recording& operator=(const Recording&) = delete;

    struct Packet {
        PacketInfo info;
        std::vector<Reading> readings;
        std::vector<Reading> arrays; ///< Those that are present, without values.
    };

    std::shared_ptr<const StreamIndex> index;
    std::vector<Packet> packets;
    std::vector<Field> fields;

    /// Set by reroot(), after which the `packets` are these rows.
    std::shared_ptr<const StructureRows> each;
    std::vector<PacketNumber> packetOfRow;

    QuerySource source() const;
};

bool areRivalCases(const Layout& layout, NodeId first, NodeId second);
/// Fills in what a field's nodes have in common.
void describe(Field& field);
/// Fills in what it has in each packet. `listAround` gives the outermost array around a node, or kNone.
void gather(Field& field, const std::vector<Recording::Packet>& packets,
            const std::function<NodeId(NodeId)>& listAround);

} // namespace unspool::oracle
