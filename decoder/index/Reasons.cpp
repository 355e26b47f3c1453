#include "decoder/index/Reasons.h"

#include "decoder/base/Plural.h"
#include "decoder/core/Walk.h"
#include "decoder/plan/CodeWriter.h"
#include "decoder/plan/Plan.h"
#include "decoder/platform/Stream.h"
#include "decoder/schema/Unicode.h"
#include "decoder/values/Value.h"

#include <algorithm>
#include <charconv>

namespace unspool {
namespace {

std::string hex(u64 value)
{
    char digits[16];
    std::string text(digits, std::to_chars(digits, digits + sizeof digits, value, 16).ptr);
    std::transform(text.begin(), text.end(), text.begin(),
                   [](char c) { return c >= 'a' ? static_cast<char>(c - 32) : c; });
    return (text.size() % 2 != 0 ? "0x0" : "0x") + text;
}

std::string spelt(const Member& member, i64 raw)
{
    if (isSigned(member.format.type))
        return std::to_string(raw);
    const auto value = static_cast<u64>(raw);
    return value < 10 ? std::to_string(value) : std::to_string(value) + " (" + hex(value) + ")";
}

std::string spelt(std::string_view bytes)
{
    constexpr std::size_t kShown = 16;
    std::string text;
    for (const char byte : bytes.substr(0, kShown))
        text += (text.empty() ? "" : " ") + hex(static_cast<u8>(byte)).substr(2);
    return bytes.size() > kShown ? text + " …" : text;
}

/// Of what a step's x counts.
u32 leastBitsOfUnit(const Step& step)
{
    if (step.action == Action::Enter)
        return step.enter.unitBits;
    if (step.action == Action::BeginLoop)
        return step.beginLoop.leastWidth.bits;
    return step.action == Action::Advance ? greater<u32>(step.advance.itemBits, 1) : 1;
}

Message atLine(const Message& what, const Location& location, const Schema& schema)
{
    if (location.file != 0) {
        const std::string& path = schema.files[location.file];
        return Message(UNSPOOL_TEXT("Reason", "%1 (line %2 of %3)"), what, location.line,
                       path.substr(path.rfind('/') + 1));
    }
    return location.line == 0 ? what : Message(UNSPOOL_TEXT("Reason", "%1 (schema line %2)"), what, location.line);
}

class Explainer : public NullSink {
public:
    static constexpr bool kWantsRows = true;
    static constexpr bool kExplains = true;

    Explainer(const Plan& plan, const std::vector<i64>& preamble, const Program& program, const Stream& stream,
              u64 offset)
        : m_plan(plan), m_layout(*plan.layout), m_tables(plan.hostTables(preamble)), m_program(program),
          m_packet(stream.data() + offset), m_room(viewOf(stream).roomAt(offset)), m_inUnit(stream.units().count != 0),
          m_registers(program.registers)
    {
    }

    Explanation explain(bool mayBeCut)
    {
        m_mayBeCut = mayBeCut;
        i64 work = 0;
        const Walked walked = Walk<Explainer>(m_tables, {m_registers.data()}, m_packet, m_room, *this, work)
                                  .run(m_program, VerifyChecksums);
        if (walked.frames && walked.length == 0)
            add(Problem::BadSize, kNone, 0, 0, Message(UNSPOOL_TEXT("Reason", "the packet takes no bytes")));
        return {std::move(m_reasons), walked.length != 0, walked.sound, walked.length};
    }

    void row(u32 run, const Row& row) { m_lastTail = m_plan.runs[run].hasTail && row.itemBits != 0 ? row : m_lastTail; }

    void failure(const WalkFailure& failure)
    {
        const Step& step = m_plan.steps[failure.step];
        const StepFailure& cause = m_plan.failures[failure.step];
        // A long array of failing items says nothing new, but the failure that ends the packet must be told.
        if (m_reasons.size() >= 64 && cause.recover != kNone)
            return;
        const u32 here = failure.runStart + step.need;
        if (failure.inAction)
            failedAction(failure, step, cause, here);
        else if (here > failure.limit)
            lackedBits(failure, cause, here);
        else
            failedCheck(failure, step, cause.checkNode, here);
    }

    void badChecksum(const ChecksumRule& rule, u32 at, u64 found, const u64* computed)
    {
        const std::string name = m_layout.path(rule.node);
        add(Problem::Checksum, rule.node, at * 8, rule.bytes * 8,
            computed != nullptr ? Message(UNSPOOL_TEXT("Reason", "%1 is %2, but the packet's bytes give %3"), name,
                                          hex(found), hex(*computed))
                                : Message(UNSPOOL_TEXT("Reason", "%1 covers bytes outside the packet"), name));
    }

private:
    Reason& add(Problem problem, NodeId node, u32 position, u64 bits, const Message& message)
    {
        const Location location =
            node != kNone ? m_layout.nodes[node].member->location : m_layout.schema->packet.location;
        m_reasons.push_back(
            {problem, false, node, location, BitOffset{position}, bits, atLine(message, location, *m_layout.schema)});
        return m_reasons.back();
    }

    Message nameOf(NodeId id) const
    {
        if (id == kNone || m_layout.nodes[id].shape >= Node::Shape::Pad)
            return Message(UNSPOOL_TEXT("Reason", "a skip"));
        const std::string path = m_layout.path(id);
        const Member& member = *m_layout.nodes[id].member;
        return Message::verbatim(!path.empty() ? path : member.name.empty() ? member.typeName : member.name);
    }

    /// An expression as the schema spells it, and the values of its names.
    Message withValues(const std::optional<Formula>& formula, ExpressionId id) const
    {
        std::vector<const Expression*> names;
        if (id != kNone)
            collectNames(m_layout.expressions[id], names);
        std::string values;
        for (const Expression* name : names) {
            const Variable& variable = m_layout.variables[static_cast<std::size_t>(name->value)];
            const VariableLocation& where = m_plan.variables[static_cast<std::size_t>(name->value)];
            if ((where.reg == kNone && where.bit == kNone) || variable.writers.empty())
                continue;
            if (const Node& writer = m_layout.nodes[variable.writers[0]]; writer.shape != Node::Shape::Number) {
                if (writer.shape == Node::Shape::String && m_layout.schema->language == Schema::Language::Native) {
                    const i64 span = m_registers[where.reg];
                    values +=
                        (values.empty() ? "" : ", ") + name->text + " = " + quoted(writer, highOf(span), lowOf(span));
                }
                continue;
            }
            const bool outside = variable.scope == m_layout.preamble && &m_program != &m_plan.preamble;
            values += (values.empty() ? "" : ", ") + name->text + " = " +
                      spelt(*m_layout.nodes[variable.writers[0]].member,
                            where.bit != kNone ? readSimple(m_packet, where.bit, where.bits, where.lsbFirst)
                            : outside          ? m_tables.preamble[where.reg]
                                               : m_registers[where.reg]);
        }
        const std::string source = formula ? formula->source : "";
        if (values.empty() || source.empty() || (names.size() == 1 && names[0]->text == source))
            return Message::verbatim(values.empty() ? source : values);
        return Message(UNSPOOL_TEXT("Reason", "“%1” with %2"), source, values);
    }

    /// The start of some characters in the packet, for people to read.
    std::string quoted(const Node& node, u32 position, u32 characters) const
    {
        constexpr u32 kShown = 32;
        const NumberFormat format = characterFormat(*node.member);
        const u32 width = characterBits(format.type);
        const auto end = static_cast<u32>(lesser<u64>(m_room.bytes, m_layout.schema->maxLength) * 8);
        std::string bytes;
        for (u32 i = 0; i < lesser(characters, kShown); ++i)
            bytes += static_cast<char>(readNumber(m_packet, position + i * width, width, format, end));
        std::string text = toUtf8(beforeTerminator(node, bytes), node.member->charset);
        std::replace_if(
            text.begin(), text.end(), [](char c) { return static_cast<u8>(c) < ' '; }, '?');
        return '\'' + text + (characters > kShown ? "…'" : "'");
    }

    static void collectNames(const Expression& expression, std::vector<const Expression*>& names)
    {
        const auto same = [&](const Expression* name) { return name->value == expression.value; };
        if (expression.op == Op::Variable && names.size() < 8 && std::none_of(names.begin(), names.end(), same))
            names.push_back(&expression);
        for (const Expression& operand : expression.operands)
            collectNames(operand, names);
    }

    void tooShort(const WalkFailure& failure, bool contained, NodeId node, u32 position, u64 bits, const Message& what)
    {
        const u32 maxLength = m_layout.schema->maxLength;
        const bool passesEnd = !contained && m_room.bytes < maxLength && position + bits <= u64{maxLength} * 8;
        const bool cut = passesEnd && m_mayBeCut && !m_inUnit;
        const SourceText tooLong = m_layout.schema->language == Schema::Language::Xtce
                                       ? UNSPOOL_TEXT("Reason", "%1 exceeds the %2 that a packet may take")
                                       : UNSPOOL_TEXT("Reason", "%1 passes the packet's max-length of %2");
        const SourceText pastEnd = m_inUnit ? UNSPOOL_TEXT("Reason", "%1 passes the end of its unit, which has %2 left")
                                            : UNSPOOL_TEXT("Reason", "%1 passes the end of the stream");
        const Message message =
            cut         ? Message(UNSPOOL_TEXT("Reason", "the packet is cut: the stream ends %1 into it, in %2"),
                                  countOfBytes(m_room.bytes), what)
            : passesEnd ? Message(pastEnd, what, countOfBytes(m_room.bytes))
            : contained
                ? Message(UNSPOOL_TEXT(
                              "Reason",
                              "%1 does not fit in the sized element around it, which ends at byte %2 of the packet"),
                          what, failure.limit / 8)
                : Message(tooLong, what, countOfBytes(maxLength));
        add(Problem::TooShort, node, position, lesser<u64>(bits, failure.limit - lesser(position, failure.limit)),
            message)
            .cut = cut;
    }

    void lackedBits(const WalkFailure& failure, const StepFailure& cause, u32 here)
    {
        NodeId node = cause.checkNode;
        u32 position = failure.limit;
        if (failure.present < cause.members) {
            const u32 member = m_plan.runs[cause.run].firstMember + failure.present;
            node = m_plan.memberNodes[member];
            here = failure.runStart + m_plan.memberNeeds[member];
            const u32 field = m_plan.places[node].field;
            position = here - (field != kNone ? m_plan.fields[field].bits : 0);
        } else if (cause.run != kNone) {
            node = kNone;
        }
        tooShort(failure, cause.recover != kNone, node, position, here - position, nameOf(node));
    }

    void failedCheck(const WalkFailure& failure, const Step& step, NodeId id, u32 here)
    {
        const Node& node = m_layout.nodes[id];
        const Member& member = *node.member;
        if (node.isCoded() && step.action == Action::Advance && step.advance.options != 0) {
            const u32 measured = lowOf(failure.value);
            add(failure.problem, id, here, lesser(measured, failure.limit - here),
                isSpelt(member.format.type)
                    ? Message(UNSPOOL_TEXT("Reason", "%1 is %2, which is no %3"), nameOf(id),
                              quoted(node, here, measured / 8), member.typeName)
                    : Message(UNSPOOL_TEXT("Reason", "%1 is a varint of more than 64 bits"), nameOf(id)));
            return;
        }
        // What was just read ends here: a number of a fixed width, or else the tail of the last row.
        const u32 field = m_plan.places[id].field;
        u32 bits = field != kNone ? m_plan.fields[field].bits : step.readBits;
        if (bits == 0 && node.shape >= Node::Shape::Number && failure.problem != Problem::BadSize)
            bits = lesser(here, m_lastTail.items * m_lastTail.itemBits);
        if (node.isComputed())
            bits = 0;
        else if (step.readBits != 0 && (step.flags & Step::ReadsFixed) == 0)
            here = failure.runStart + step.readAt + step.readBits; // Before the end of its run, in an overlay.

        Message message;
        if (failure.problem == Problem::BadSize) {
            message = Message(UNSPOOL_TEXT("Reason", "%1 would be %2 bits wide, from %3; it must be 1 to 64"),
                              nameOf(id), failure.value, withValues(member.bits, node.bits));
        } else if (failure.problem == Problem::Invalid && member.hidden &&
                   m_layout.expressions[node.valid].isConstant()) {
            // A reader's stand-in for something that it cannot decode. Its source says why.
            message = Message::verbatim(member.name + ": " + (member.valid ? member.valid->source : ""));
        } else if (failure.problem == Problem::Invalid) {
            message = Message(UNSPOOL_TEXT("Reason", "%1 is not valid: expected %2"), nameOf(id),
                              withValues(member.valid, node.valid));
        } else if (member.constNumber) {
            message = Message(UNSPOOL_TEXT("Reason", "%1 is %2, but must be %3"), nameOf(id),
                              spelt(member, failure.value), spelt(member, *member.constNumber));
        } else if (characterBits(member.format.type) != 8) {
            message = Message(UNSPOOL_TEXT("Reason", "%1 is %2, but must be %3"), nameOf(id),
                              quoted(node, here - bits, m_lastTail.items), '\'' + *member.constBytes + '\'');
        } else if (bits == 0) {
            message =
                Message(UNSPOOL_TEXT("Reason", "%1 must be %2"), nameOf(id), spelt(member.constBytes.value_or("")));
        } else {
            std::string found;
            const u32 storedEnd = m_lastTail.position + m_lastTail.stored;
            for (u32 at = here - bits; at < here && found.size() <= 16; at += 8)
                found += static_cast<char>(readTextUnit(m_packet, at, 1, member.format.lsbFirst, storedEnd));
            message = Message(UNSPOOL_TEXT("Reason", "%1 is %2, but must be %3"), nameOf(id), spelt(found),
                              spelt(member.constBytes.value_or("")));
        }
        add(failure.problem, id, here - bits, bits, message);
    }

    void failedAction(const WalkFailure& failure, const Step& step, const StepFailure& cause, u32 here)
    {
        const NodeId id = cause.actionNode;
        const Node& node = m_layout.nodes[id];
        const Member& member = *node.member;
        if (failure.problem == Problem::NoCase) {
            const u32 origin = (step.flags & Step::ReadsFixed) != 0 ? 0 : failure.runStart;
            const u32 position = step.readBits != 0 ? origin + step.readAt : here;
            add(Problem::NoCase, id, position, step.readBits,
                Message(UNSPOOL_TEXT("Reason", "%1 has no case for %2"), nameOf(id), withValues(member.on, node.on)));
            return;
        }
        if (step.action == Action::EndItem) {
            add(Problem::BadSize, id, here, 0,
                Message(UNSPOOL_TEXT("Reason", "an item of %1 takes no bits"), nameOf(id)));
            return;
        }

        if (step.action == Action::Seek && node.at != kNone) {
            tooShort(failure, cause.recover != kNone, id, here, 0,
                     Message(UNSPOOL_TEXT("Reason", "%1 (at bit %2)"), nameOf(id), withValues(member.at, node.at)));
            return;
        }
        if (step.action == Action::Seek) {
            add(Problem::TooShort, id, here, 0,
                Message(UNSPOOL_TEXT("Reason", "a jump of %1 leaves the packet, or the sized element around it"),
                        countOfBits(failure.value)));
            return;
        }

        const bool counts =
            node.count != kNone && (step.action == Action::BeginLoop || m_plan.places[id].itemRun == kNone);
        Message what = nameOf(id);
        const bool terminated = step.action == Action::Advance &&
                                ((step.advance.options & Step::Advance::Terminated) != 0 || !member.delimiters.empty());
        if (terminated) {
            what = Message(UNSPOOL_TEXT("Reason", "%1 (no terminator found)"), what);
        } else if (counts) {
            what = Message(UNSPOOL_TEXT("Reason", "%1 (a count of %2, from %3)"), what, failure.value,
                           withValues(member.count, node.count));
        } else if (node.size != kNone && !node.isCoded()) {
            what = Message(UNSPOOL_TEXT("Reason", "%1 (a size of %2, from %3)"), what, failure.value,
                           withValues(member.size, node.size));
        } else if (node.shape >= Node::Shape::Pad) {
            what = Message(UNSPOOL_TEXT("Reason", "a skip of %1"), countOfBits(failure.value));
        }
        if (failure.problem == Problem::BadSize) {
            add(Problem::BadSize, id, here, 0, Message(UNSPOOL_TEXT("Reason", "%1 is negative"), what));
            return;
        }
        const u64 count = terminated ? 1 : lesser<u64>(static_cast<u64>(failure.value), kNone);
        tooShort(failure, cause.recover != kNone, id, here, count * leastBitsOfUnit(step), what);
    }

    const Plan& m_plan;
    const Layout& m_layout;
    const Tables m_tables;
    const Program& m_program;
    const u8* m_packet;
    Room m_room;
    bool m_inUnit;
    std::vector<i64> m_registers;
    bool m_mayBeCut = true;
    Row m_lastTail;
    std::vector<Reason> m_reasons;
};

} // namespace

Explanation explainPacket(const StreamIndex& index, u64 offset, bool mayBeCut)
{
    return Explainer(*index.plan, index.preambleValues, index.plan->decode, *index.stream, offset).explain(mayBeCut);
}

Message explainPreamble(const Plan& plan, const Stream& stream)
{
    const std::vector<i64> none;
    const Explanation explanation = Explainer(plan, none, plan.preamble, stream, 0).explain(true);
    return explanation.reasons.empty() ? Message() : explanation.reasons.back().message;
}

} // namespace unspool
