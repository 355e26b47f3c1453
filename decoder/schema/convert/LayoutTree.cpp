#include "decoder/schema/convert/LayoutTree.h"

#include "decoder/schema/Reporter.h"
#include "decoder/schema/convert/FormulaText.h"
#include "decoder/schema/convert/MemberNames.h"
#include "decoder/schema/convert/ValueAttributes.h"
#include "decoder/schema/xml/XmlPrinter.h"
#include "decoder/schema/xtce/FramingNodes.h"

#include <QByteArray>

#include <algorithm>
#include <span>

namespace unspool {
namespace {

using namespace convert;
using Origin = Member::Origin;
using Shape = Node::Shape;
using Nodes = std::span<const NodeId>;

/// Something that befalls many members alike, and is told once.
struct Tally {
    u64 count = 0;
    Location location;
    std::string first;

    void add(Location where, const std::string& name)
    {
        if (count++ == 0)
            *this = {1, where, name};
    }

    void report(SourceText text, Reporter& reporter) const
    {
        if (count != 0)
            reporter.warning(location, Message(text, first, count));
    }
};

class TreeWriter {
public:
    TreeWriter(const Layout& layout, Reporter& reporter)
        : m_layout(layout), m_schema(*layout.schema), m_nodes(layout.nodes), m_reporter(reporter), m_names(layout),
          m_unused(framingNodes(layout).unusedBytes)
    {
        for (const Node& node : m_nodes) {
            if (node.kind != kNone && !m_kindNames.contains(node.kind))
                m_kindNames[node.kind] = m_structureNames.add(layout.kinds[node.kind]);
        }
    }

    XmlElement write()
    {
        const Location location = m_schema.packet.location;
        Tag packet("packet", location, Names().add(m_schema.packet.name.empty() ? "Packet" : m_schema.packet.name));
        Names names;
        Nodes members = m_nodes[m_layout.packet].children;
        if (m_schema.spacePacketPrefix)
            members = addPrimaryHeader(packet, members, names);
        addMembers(packet, members, names, "");
        packet.set("max-length", m_schema.maxLength).set("confirm", m_schema.confirm);
        packet.set("framing", m_schema.unitFraming ? "unit" : "");
        if (m_layout.resume != kNone)
            packet.set("resume", integerText(m_layout.expressions[m_layout.resume],
                                             namerFor(m_nodes[m_layout.packet].children.back())));

        m_respelt.report(UNSPOOL_TEXT("Convert", "A schema's names have only letters, digits and '_', so names such as "
                                                 "'%1' change (%2 in all)."),
                         m_reporter);
        m_truths.report(UNSPOOL_TEXT("Convert",
                                     "Booleans such as '%1' have true and false as their raw values too (%2 in "
                                     "all)."),
                        m_reporter);

        Tag schema = Tag("schema", location, m_schema.name).set("endian", "big").set("bit-order", "msb");
        schema.children = std::move(m_enums);
        std::move(m_structures.begin(), m_structures.end(), std::back_inserter(schema.children));
        return std::move(schema).add(std::move(packet));
    }

private:
    /// The framing reads the header and jumps back, which overlays say better. Returns the members after that.
    Nodes addPrimaryHeader(Tag& packet, Nodes members, Names& names)
    {
        i64 at = 0;
        for (; m_nodes[members.front()].shape != Shape::Seek; members = members.subspan(1)) {
            const Node& node = m_nodes[members.front()];
            name(members.front(), names, "");
            Tag tag = memberTag(members.front());
            if (node.shape != Shape::Pad)
                tag.set("at", std::exchange(at, at + node.member->bits->expression.value)).set("origin", "here");
            packet.add(std::move(tag));
        }
        m_reporter.warning({},
                           Message(UNSPOOL_TEXT("Convert", "A schema frames by its own rule, without XTCE's further "
                                                           "tests of CCSDS headers, so it may find other packets "
                                                           "around damage. It also has no report by APID.")));
        return members.subspan(1);
    }

    LeafNamer namerFor(NodeId id, bool seesItself = false) const
    {
        return [=, this](const Expression& leaf, bool asksPresence) {
            return m_names.spell(m_layout.variables[static_cast<std::size_t>(leaf.value)], id, seesItself,
                                 asksPresence);
        };
    }

    std::string text(ExpressionId expression, NodeId id, bool seesItself = false) const
    {
        return expression == kNone ? "" : integerText(m_layout.expressions[expression], namerFor(id, seesItself));
    }

    void name(NodeId id, Names& names, const std::string& wrappers)
    {
        const Node& node = m_nodes[id];
        if (node.member->role != Member::Role::Element && node.member->role != Member::Role::Switch)
            return;
        const std::string& own = node.member->name;
        const bool isShown = !node.member->hidden && !node.member->inlined;
        m_names.set(id, names.add(!own.empty() ? own : node.shape == Shape::Switch ? "next" : "group"), wrappers);
        if (isShown && !own.empty() && m_names.of(id) != own)
            warnOfNewName(node.member->location, own, m_names.of(id));
    }

    void warnOfNewName(Location location, const std::string& was, const std::string& is)
    {
        if (Names().add(was) == is)
            return m_respelt.add(location, was);
        m_reporter.warning(
            location, Message(UNSPOOL_TEXT("Convert", "The name '%1' is taken, so this one becomes '%2'."), was, is));
    }

    bool isSeekFrom(NodeId id, std::initializer_list<Origin> origins) const
    {
        return m_nodes[id].shape == Shape::Seek && m_nodes[id].condition == kNone &&
               std::find(origins.begin(), origins.end(), m_nodes[id].member->origin) != origins.end();
    }

    /// A structure that comes back to its start when it has been read.
    bool looksAhead(NodeId id) const
    {
        const Node& node = m_nodes[id];
        if (node.shape != Shape::Structure || node.children.empty() || node.isArray() || node.choice != nullptr ||
            !isSeekFrom(node.children.back(), {Origin::StructureStart}))
            return false;
        const Expression& bits = m_layout.expressions[m_nodes[node.children.back()].bits];
        return bits.isConstant() && bits.value == 0;
    }

    /// Whether nothing is read from the position at which a member ends.
    bool endsUnheeded(NodeId id) const
    {
        const NodeId parent = m_nodes[id].parent;
        if (m_nodes[id].choice == nullptr) {
            const std::vector<NodeId>& siblings = m_nodes[parent].children;
            for (auto next = std::upper_bound(siblings.begin(), siblings.end(), id); next != siblings.end(); ++next) {
                if (isSeekFrom(*next, {Origin::SizedStart, Origin::SizedEnd}))
                    return true;
                if (!isLeftOut(*next) && !isSeekFrom(*next, {Origin::Furthest}))
                    return *next == siblings.back() && looksAhead(parent);
            }
        }
        return parent == m_layout.packet || m_nodes[parent].size != kNone ||
               (!m_nodes[parent].isArray() && endsUnheeded(parent));
    }

    /// What only serves the report of unused bytes.
    bool isLeftOut(NodeId id) const
    {
        return id == m_unused || (id + 1 == m_unused && m_nodes[id].shape == Shape::Align);
    }

    void addMembers(Tag& structure, Nodes members, Names& names, const std::string& wrappers)
    {
        for (std::size_t i = 0; i < members.size(); ++i) {
            const Member& member = *m_nodes[members[i]].member;
            try {
                name(members[i], names, wrappers);
                if (member.role == Member::Role::Seek)
                    i += addOverlay(structure, members.subspan(i), names, wrappers);
                else if (!isLeftOut(members[i]))
                    structure.add(memberTag(members[i]));
            } catch (const Unsayable& unsayable) {
                m_reporter.error(member.location,
                                 Message(UNSPOOL_TEXT("Convert", "A schema cannot say this: %1."), unsayable.what));
            }
        }
    }

    /// Turns a seek, and what is read from there, into an overlay. Returns how many members after the seek it took.
    std::size_t addOverlay(Tag& structure, Nodes members, Names& names, const std::string& wrappers)
    {
        const NodeId seek = members.front();
        const Node& node = m_nodes[seek];
        if (looksAhead(node.parent))
            members = members.first(members.size() - (members.back() == m_nodes[node.parent].children.back() ? 1 : 0));
        const bool readsNothing = endsUnheeded(seek);
        if (members.empty() || (readsNothing && isSeekFrom(seek, {Origin::Furthest})))
            return 0;
        const Nodes rest = members.subspan(1, readsNothing ? 0 : members.size() - 1);
        const bool isSingle = !rest.empty() && endsUnheeded(rest.front()) && !looksAhead(rest.front()) &&
                              m_nodes[rest.front()].member->role <= Member::Role::Switch;
        if (!isSeekFrom(seek, {Origin::Here, Origin::SizedStart, Origin::SizedEnd}) ||
            !(readsNothing || isSingle || (!rest.empty() && endsUnheeded(rest.back()))))
            throw Unsayable{
                Message(UNSPOOL_TEXT("Convert", "a jump after which the entries of another container go on"))};

        Tag overlay("element", node.member->location);
        if (readsNothing) {
            // The packet must still reach that far.
            overlay.set("name", names.add("end")).set("type", "bytes").set("size", 0).set("hidden", true);
        } else if (isSingle) {
            name(rest.front(), names, wrappers);
            overlay = memberTag(rest.front());
        } else {
            const std::string wrapper = names.add("rest");
            Tag inner("structure", overlay.location);
            addMembers(inner, rest, names, wrappers + wrapper + '.');
            overlay.set("name", wrapper).set("type", declare(std::move(inner), "Rest", kNone)).set("inline", true);
        }
        const Origin origin = node.member->origin;
        overlay.set("at", text(node.bits, seek));
        overlay.set("origin", origin == Origin::Here ? "here" : origin == Origin::SizedStart ? "start" : "end");
        structure.add(std::move(overlay));
        return isSingle ? 1 : rest.size();
    }

    /// Returns its name. XTCE has a structure for each use of a container, and those that are alike become one.
    std::string declare(Tag structure, const std::string& wanted, u32 kind)
    {
        const auto [entry, isNew] = m_declared.try_emplace({kind, wanted + printXml(structure)});
        if (!isNew)
            return entry->second;
        std::string& name = entry->second;
        name = std::exchange(m_kindNames[kind], {});
        if (name.empty())
            name = m_structureNames.add(wanted.empty() ? "Group" : wanted);
        if (kind != kNone && name != wanted)
            warnOfNewName(structure.location, wanted, name);
        structure.attributes.insert(structure.attributes.begin(), {"name", name, structure.location});
        m_structures.push_back(std::move(structure));
        return name;
    }

    std::string typeOf(NodeId id)
    {
        const Node& node = m_nodes[id];
        if (node.shape != Shape::Structure)
            return node.shape == Shape::Bytes ? "bytes" : node.shape == Shape::String ? "string" : "";
        Tag structure = Tag("structure", node.structure->location).set("description", node.structure->description);
        Names names;
        addMembers(structure, node.children, names, "");
        return declare(std::move(structure), node.kind != kNone ? m_layout.kinds[node.kind] : node.structure->name,
                       node.kind);
    }

    Tag memberTag(NodeId id)
    {
        const Member& member = *m_nodes[id].member;
        if (member.role == Member::Role::Pad || member.role == Member::Role::Align) {
            return Tag(member.role == Member::Role::Pad ? "pad" : "align", member.location)
                .set("bits", text(m_nodes[id].bits, id))
                .set("if", text(m_nodes[id].condition, id));
        }
        Tag tag(member.role == Member::Role::Switch ? "switch" : "element", member.location, m_names.of(id));
        Losses losses;
        // The rows of an array of several dimensions.
        NodeId item = id;
        std::string count = countOf(id);
        while (m_nodes[item].member->bareItems && m_nodes[item].children.size() == 1 &&
               m_nodes[item + 1].count != kNone && m_nodes[item + 1].condition == kNone) {
            m_names.set(++item, m_names.of(id), "");
            count += ", " + countOf(item);
        }
        setContent(tag, item, losses);
        tag.set("count", count).set("if", text(m_nodes[id].condition, id));
        if (looksAhead(id))
            tag.set("at", 0).set("origin", "here");
        if (member.repeats)
            losses.emplace_back(
                UNSPOOL_TEXT("Convert", "exporting a repeated entry as separate values rather than one array"));
        tag.set("hidden", member.hidden ? "true" : "").set("description", member.description);
        for (const Message& loss : losses) {
            const Message words(UNSPOOL_TEXT("Convert", "A schema cannot say this, so '%1' lacks it: %2."), tag.name(),
                                loss);
            m_reporter.warning(member.location, words);
            tag.text += (tag.text.empty() ? "" : "\n") + words.text();
        }
        return tag;
    }

    std::string countOf(NodeId id) const { return m_nodes[id].member->countsToEnd ? "*" : text(m_nodes[id].count, id); }

    void setContent(Tag& tag, NodeId id, Losses& losses)
    {
        const Node& node = m_nodes[id];
        const Member& member = *node.member;
        if (node.shape == Shape::Switch) {
            setCases(tag, id);
        } else if (node.shape == Shape::Number) {
            setNumberType(tag, member, text(node.bits, id), node.variable != kNone, losses);
            if (tag.attribute("type") == "bool" && member.format.type != NumberType::Bool)
                m_truths.add(member.location, member.name);
            setChecksum(tag, id, losses);
            if (member.constNumber)
                tag.set("const", *member.constNumber);
        } else {
            tag.set("type", typeOf(id));
            tag.set("bit-order", node.shape != Shape::Structure && member.format.lsbFirst ? "lsb" : "");
        }
        if (node.shape == Shape::String)
            setTextFormat(tag, member, losses);
        if (member.meaning && (node.shape == Shape::Number || member.meaning->isSpelt))
            setMeaningOf(tag, id, losses);
        tag.set("value", text(node.value, id)).set("until", text(node.until, id, true));
        setSizeAndValidity(tag, id, losses);
        tag.set("inline", member.inlined ? "true" : "");
    }

    void setCases(Tag& tag, NodeId id)
    {
        const Node& node = m_nodes[id];
        tag.set("on", text(node.on, id)).set("kind", node.member->setsKind ? "" : "false");
        for (const NodeId child : node.children) {
            const Case& choice = *m_nodes[child].choice;
            if (choice.isDefault || !choice.values.empty()) {
                tag.add(Tag(choice.isDefault ? "default" : "case", choice.location)
                            .set("value", choice.isDefault ? "" : rangesText(choice.values))
                            .set("type", typeOf(child)));
            }
        }
    }

    void setMeaningOf(Tag& tag, NodeId id, Losses& losses)
    {
        Meaning meaning = *m_nodes[id].member->meaning;
        if (m_nodes[id].calibration != kNone)
            meaning.calibration = m_layout.expressions[m_nodes[id].calibration];
        if (meaning.enumeration != kNone && !meaning.isSpelt)
            tag.set("enum", enumName(meaning.enumeration, tag.location));
        setMeaning(tag, meaning, losses);
    }

    const std::string& enumName(u32 index, Location location)
    {
        std::string& name = m_enumsByIndex[index];
        if (name.empty()) {
            name = m_enumNames.add(m_schema.enums[index].name);
            Tag tag("enum", location, name);
            for (const EnumItem& item : m_schema.enums[index].items)
                tag.add(enumItem(location, rangesText({item.values}), item.name));
            m_enums.push_back(std::move(tag));
        }
        return name;
    }

    void setChecksum(Tag& tag, NodeId id, Losses& losses) const
    {
        const Node& node = m_nodes[id];
        const std::optional<Checksum>& checksum = node.member->checksum;
        if (!checksum)
            return;
        const auto bits = static_cast<u64>(m_layout.expressions[node.bits].value);
        const std::string name = checksumName(checksum->algorithm, bits);
        if (name.empty() || bits % 8 != 0 || node.member->format.type != NumberType::Unsigned)
            return losses.push_back(Message(UNSPOOL_TEXT("Convert", "this kind of checksum")));
        tag.set("checksum", name).set("from", text(node.checksumFrom, id));
        tag.set("to", checksum->toEnd ? "end" : text(node.checksumTo, id));
    }

    void setSizeAndValidity(Tag& tag, NodeId id, Losses& losses) const
    {
        const Node& node = m_nodes[id];
        std::string valid = text(node.valid, id, true);
        if (node.size != kNone) {
            const Expression& size = m_layout.expressions[node.size];
            std::optional<Expression> bytes = node.member->sizeUnit == 8 ? size : inBytes(size);
            if (!bytes && (size.isConstant() || node.shape == Shape::Switch))
                throw Unsayable{Message(UNSPOOL_TEXT("Convert", "a size that is not whole bytes"))};
            if (!bytes) {
                const auto with8 = [&](Op op) { return Expression::binary(op, size, Expression::constant(8)); };
                bytes = with8(Op::Divide);
                valid = integerText(with8(Op::Modulo), namerFor(id)) + " == 0" +
                        (valid.empty() ? "" : " and (" + valid + ')');
                losses.emplace_back(UNSPOOL_TEXT("Convert", "a size that is not whole bytes"));
            }
            tag.set("size", integerText(*bytes, namerFor(id))).set("fill", node.member->fillZero ? "zero" : "");
        }
        if (const std::optional<std::string>& constant = node.member->constBytes) {
            const QByteArray bytes = QByteArray::fromStdString(*constant);
            tag.set("const", node.shape == Shape::Bytes ? bytes.toHex(' ').toUpper().toStdString() : *constant);
        }
        tag.set("valid", valid);
    }

    const Layout& m_layout;
    const Schema& m_schema;
    const std::vector<Node>& m_nodes;
    Reporter& m_reporter;
    MemberNames m_names;
    const NodeId m_unused;
    Tally m_respelt;
    Tally m_truths;
    Names m_structureNames{Names::Of::Structures};
    Names m_enumNames;
    std::map<u32, std::string> m_kindNames; ///< Kept for the first structure of each kind.
    std::map<u32, std::string> m_enumsByIndex;
    std::map<std::pair<u32, std::string>, std::string> m_declared; ///< Names, by kind and content.
    std::vector<XmlElement> m_structures;
    std::vector<XmlElement> m_enums;
};

} // namespace

XmlElement nativeTreeOf(const Layout& layout, Reporter& reporter)
{
    return TreeWriter(layout, reporter).write();
}

} // namespace unspool
