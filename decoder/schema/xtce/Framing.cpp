#include "decoder/schema/xtce/Framing.h"

#include "decoder/schema/Limits.h"
#include "decoder/schema/xtce/Expressions.h"
#include "decoder/schema/xtce/FramingNodes.h"

namespace unspool::xtce {
namespace {

using Framing = XtceOptions::Framing;

// No parameter's key starts without a slash.
constexpr const char* kFlagsKey = "ccsds:flags";
constexpr const char* kApidKey = "ccsds:apid";
constexpr const char* kSegmentKey = "ccsds:segment";
constexpr const char* kCountKey = "ccsds:count";
constexpr const char* kLengthKey = "ccsds:length";
constexpr const char* kUnusedKey = "framing:unused";

constexpr i64 kHeaderBits = 48;
constexpr u64 kLongestCcsdsPacket = 0xFFFF + kShortestSpacePacket;

// The packet type and the secondary header flag, as two bits.
constexpr i64 kTelemetryWithSecondaryHeader = 1;
// The sequence flags.
constexpr i64 kFirstSegmentBit = 1;
constexpr i64 kUnsegmented = 3;

// What a packet that the schema does not describe must look like to end a gap.
constexpr i64 kNeighbourhood = 64;
constexpr ValueRange kOrdinaryLengths{4, 4095};

/// Three zero bits are too weak a sign of a header: payloads are full of them. So the first packet after a gap must
/// be telemetry, whole or a first segment, with an APID that the schema names. Recordings also hold packets that it
/// does not name, mostly of the same instrument, which gets a block of APIDs. Those must look ordinary in every way.
Expression resumption(const Ranges& named)
{
    const Expression flags = parameterValue(kFlagsKey);
    const Expression segment = parameterValue(kSegmentKey);
    const Expression apid = parameterValue(kApidKey);
    const Expression begins =
        Expression::binary(Op::And, withConstant(Op::LessEqual, flags, kTelemetryWithSecondaryHeader),
                           withConstant(Op::BitAnd, segment, kFirstSegmentBit));
    if (named.empty())
        return begins;
    Ranges near;
    for (const ValueRange& range : named)
        near.push_back({range.first - kNeighbourhood, range.last + kNeighbourhood});
    const Expression isNeighbour = Expression::binary(
        Op::And, withConstant(Op::Equal, flags, kTelemetryWithSecondaryHeader), isIn(apid, united(near)));
    const Expression isOrdinary =
        joined(Op::And,
               {withConstant(Op::Equal, segment, kUnsegmented), isIn(parameterValue(kLengthKey), {kOrdinaryLengths}),
                Expression::binary(Op::Or, isNeighbour, withConstant(Op::Equal, apid, kIdleApid))},
               1);
    return Expression::binary(Op::And, begins, Expression::binary(Op::Or, isIn(apid, named), isOrdinary));
}

void addCcsdsHeader(Schema& schema, Location location)
{
    std::vector<Member>& members = schema.packet.members;
    members.emplace_back(hiddenNumber("CCSDS version", {}, 3, location)).constNumber = 0;
    members.push_back(hiddenNumber("CCSDS packet type", kFlagsKey, 2, location));
    members.push_back(hiddenNumber("CCSDS APID", kApidKey, 11, location));
    members.push_back(hiddenNumber("CCSDS sequence flags", kSegmentKey, 2, location));
    members.push_back(hiddenNumber("CCSDS sequence count", kCountKey, kSequenceCountBits, location));
    members.push_back(hiddenNumber("CCSDS data length", kLengthKey, 16, location));
    members.push_back(seekOf(Member::Origin::Here, constantFormula(-kHeaderBits), location));

    schema.namedApids = united(schema.namedApids);
    schema.resume = Formula{resumption(schema.namedApids), "a plausible CCSDS header"};
    schema.confirm = schema.namedApids.empty() ? 8 : 4;
}

void addUnusedBytes(const Lowering& lowering, Structure& root)
{
    if (lowering.endsInsideBytes) {
        root.members.push_back(padOf(8, root.location));
        root.members.back().role = Member::Role::Align;
    }
    Member& unused = root.members.emplace_back();
    unused.name = "unused bytes";
    unused.typeName = "bytes";
    unused.location = root.location;
    unused.type.family = Type::Family::Bytes;
    unused.size = Formula{{Op::Remaining}, "remaining()"};
    unused.condition = unused.size;
    unused.parameter = kUnusedKey;
    unused.hidden = true;
}

} // namespace

EntryPosition rootCursor(const XtceOptions& options)
{
    EntryPosition cursor{0};
    cursor.hasEnd = options.framing != Framing::Layout;
    cursor.origin = Member::Origin::SizedStart;
    cursor.originBits = cursor.hasEnd ? 0 : i64{options.prefix} * 8;
    return cursor;
}

void frame(Lowering& lowering, Structure root, const XtceOptions& options)
{
    Schema& schema = lowering.schema;
    const u64 longest = options.prefix + (options.framing == Framing::Ccsds   ? kLongestCcsdsPacket
                                          : options.framing == Framing::Fixed ? options.fixedLength
                                          : options.framing == Framing::Unit  ? kMostPacketBytes - options.prefix
                                                                              : kMiB);
    if (longest > kMostPacketBytes || (options.framing == Framing::Fixed && options.fixedLength == 0))
        throw SchemaError({}, Message(UNSPOOL_TEXT("Xtce", "A packet takes 1 byte to 64 MiB, with its prefix.")));
    schema.maxLength = static_cast<u32>(longest);
    schema.packet = {root.name, root.description, root.location, {}};
    if (options.prefix != 0)
        schema.packet.members.push_back(padOf(i64{options.prefix} * 8, root.location));
    if (options.framing == Framing::Ccsds) {
        addCcsdsHeader(schema, root.location);
        schema.spacePacketPrefix = options.prefix;
    } else {
        schema.namedApids.clear();
    }

    if (lowering.jumpsBack)
        root.members.push_back(seekOf(Member::Origin::Furthest, constantFormula(0), root.location));
    if (options.framing != Framing::Layout)
        addUnusedBytes(lowering, root);
    Member& body = schema.packet.members.emplace_back(lowering.structureOf(std::move(root)));
    body.inlined = true;
    if (options.framing == Framing::Ccsds)
        body.size =
            Formula{withConstant(Op::Add, parameterValue(kLengthKey), kShortestSpacePacket), "CCSDS data length + 7"};
    else if (options.framing == Framing::Fixed)
        body.size = constantFormula(options.fixedLength);
    else if (options.framing == Framing::Unit)
        body.size = Formula{{Op::Remaining}, "remaining()"};
    schema.unitFraming = options.framing == Framing::Unit;
}

} // namespace unspool::xtce

namespace unspool {

FramingNodes framingNodes(const Layout& layout)
{
    FramingNodes found;
    for (NodeId id = layout.packet; id < layout.nodes[layout.packet].end; ++id) {
        const Member* member = layout.nodes[id].member;
        if (member == nullptr || !member->hidden)
            continue;
        if (member->parameter == xtce::kApidKey)
            found.apid = id;
        else if (member->parameter == xtce::kCountKey)
            found.sequenceCount = id;
        else if (member->parameter == xtce::kUnusedKey)
            found.unusedBytes = id;
    }
    return found;
}

} // namespace unspool
