#include "decoder/schema/c/Packet.h"

#include "decoder/base/Suggestion.h"
#include "decoder/schema/Limits.h"
#include "decoder/schema/c/CaseValues.h"
#include "decoder/schema/c/Selector.h"

#include <algorithm>
#include <set>

namespace unspool::c {
namespace {

constexpr std::size_t kMostListed = 8;
constexpr std::size_t kMostRanked = 1000;

class PacketBuilder {
public:
    PacketBuilder(Definition& definition, DebugInfo& info, Structures& structures)
        : m_definition(definition), m_options(definition.options()), m_reporter(definition.reporter()), m_info(info),
          m_structures(structures), m_names(info.structNames()), m_start(definition.main().start()),
          m_framing(m_options.unitFraming ? "unit" : m_options.value(kLayoutFramingOption))
    {
    }

    std::optional<XmlElement> build(const OrderProbe& probeOrders)
    {
        choose();
        std::vector<NamedType> chosen;
        if (m_root.type != nullptr)
            chosen.push_back(m_root);
        for (const Case& each : m_cases)
            chosen.push_back(each.type);
        if (chosen.empty() && !m_names.empty())
            offerSelectorsOf(m_names.front());
        if (chosen.empty() || (!m_reporter.failed() && !probeOrders(chosen)))
            return std::nullopt;
        const std::vector<Selector> selectors = selectorsIn(*chosen.front().type, m_structures);
        for (const Selector& each : selectors)
            m_definition.offer(kSelectOption).candidates.push_back(each.path);

        Tag content("packet", m_start, m_cases.empty() ? Names().add(m_root.name) : "Packet");
        if (m_cases.empty())
            content.add(Tag("element", m_start, "data").set("type", declare(m_root)).set("inline", true));
        else if (const Selector* selector = selectorAmong(selectors, chosen.front()))
            addSwitch(content, *selector);
        if (m_reporter.failed())
            return std::nullopt;
        Tag packet = framed(std::move(content));
        return m_structures.takeSchema(m_start, m_definition.main().stem()).add(std::move(packet));
    }

private:
    struct Case {
        std::string value;
        NamedType type;
    };

    void choose()
    {
        const std::vector<std::string> outermost = rankNames();
        m_definition.offer(kRootOption).candidates = m_definition.offer(kCaseOption).candidates = m_names;
        const std::vector<std::string> roots = m_options.values(kRootOption);
        const std::vector<GivenCase> cases = givenCases(m_options, m_reporter);
        if (roots.size() > 1) {
            m_reporter.error({}, Message(UNSPOOL_TEXT(
                                     "C", "Packets start with one struct only (--root). For several kinds of packet, "
                                          "give a selector (--select PATH) and cases (--case VALUE=STRUCT).")));
        }
        if (m_options.isDefault(kSelectOption) != m_options.isDefault(kCaseOption))
            m_reporter.error({},
                             Message(UNSPOOL_TEXT(
                                 "C", "A selector (--select PATH) and cases (--case VALUE=STRUCT) need each other.")));
        if (!roots.empty()) {
            m_root = structNamed(roots.front());
        } else if (cases.empty() && outermost.size() == 1) {
            m_definition.offer(kRootOption).automatic = outermost;
            m_root = structNamed(outermost.front());
        } else if (cases.empty()) {
            m_reporter.error({}, withStructNames(Message(
                                     UNSPOOL_TEXT("C", "Say which struct packets start with (--root), or give a "
                                                       "selector (--select PATH) and cases (--case VALUE=STRUCT)."))));
        }
        for (const GivenCase& each : cases) {
            try {
                if (NamedType type = structNamed(each.name); type.type != nullptr)
                    m_cases.push_back({each.value, std::move(type)});
            } catch (const Error& error) {
                m_reporter.warning(
                    {}, Message(UNSPOOL_TEXT("C", "The case %1 is left out. %2"), each.name, error.message()));
            }
        }
        if (m_cases.empty() && !cases.empty() && !m_reporter.failed())
            m_reporter.error({}, Message(UNSPOOL_TEXT("C", "No case is left.")));
    }

    /// Puts those structs first that no other holds, and returns them.
    std::vector<std::string> rankNames()
    {
        if (m_names.size() > kMostRanked)
            return {};
        std::map<std::string, const Type*> types;
        std::set<const Type*> inner;
        const std::function<void(const Type&)> markInner = [&](const Type& type) {
            for (const Field& field : type.fields) {
                if (inner.insert(field.type).second)
                    markInner(*field.type);
            }
        };
        for (const std::string& name : m_names) {
            try {
                markInner(*(types[name] = m_info.structNamed(name).type));
            } catch (const Error&) {
                // It is reported if it is chosen.
                types[name] = nullptr;
            }
        }
        const auto isOutermost = [&](const std::string& name) { return !inner.contains(types[name]); };
        const auto end = std::stable_partition(m_names.begin(), m_names.end(), isOutermost);
        return {m_names.begin(), end};
    }

    Message withStructNames(const Message& message) const
    {
        std::string list;
        for (std::size_t i = 0; i < std::min(m_names.size(), kMostListed + 1); ++i)
            list += (i == 0 ? "" : ", ") + (i < kMostListed ? m_names[i] : "…");
        return list.empty() ? Message(UNSPOOL_TEXT("C", "The file defines no struct of its own."))
                            : Message(UNSPOOL_TEXT("C", "%1 There are: %2."), message, list);
    }

    /// The form asks for the selector before the cases, so the likeliest struct's members are offered.
    void offerSelectorsOf(const std::string& name)
    try {
        for (const Selector& each : selectorsIn(*m_info.structNamed(name).type, m_structures))
            m_definition.offer(kSelectOption).candidates.push_back(each.path);
    } catch (const Error&) {
        // It is reported if it is chosen.
        return;
    }

    NamedType structNamed(const std::string& name)
    {
        NamedType found = m_info.structNamed(name);
        if (found.type == nullptr) {
            Suggestion suggestion(name);
            for (const std::string& each : m_names)
                suggestion.consider(each);
            const Message lack(UNSPOOL_TEXT("C", "There is no struct '%1'."), name);
            m_reporter.error({}, suggestion.found() ? suggestion.after(lack) : withStructNames(lack));
        } else if (m_info.isAmbiguous(found.name)) {
            m_reporter.warning({},
                               Message(UNSPOOL_TEXT("C", "Structs of different sizes are named '%1'. The first, of %2 "
                                                         "bytes, is taken."),
                                       found.name, found.type->bytes));
        }
        return found;
    }

    std::string declare(const NamedType& named)
    {
        const bool isSized = m_framing != "layout";
        if (named.type->isFlexible && !isSized) {
            m_reporter.warning(named.type->location,
                               Message(UNSPOOL_TEXT("C", "The flexible array of '%1' is left out. It needs a framing "
                                                         "that says where a packet ends (--framing)."),
                                       named.name));
        }
        m_longest = std::max(m_longest, named.type->bytes);
        return m_structures.declare(*named.type, named.name, isSized);
    }

    /// Null after a report.
    const Selector* selectorAmong(const std::vector<Selector>& selectors, const NamedType& owner)
    {
        const std::string path = m_options.value(kSelectOption);
        for (const Selector& each : selectors) {
            if (each.path == path)
                return &each;
        }
        const auto inner = std::find_if(selectors.begin(), selectors.end(),
                                        [&](const Selector& each) { return each.path.ends_with('.' + path); });
        Suggestion suggestion(inner != selectors.end() ? inner->path : path);
        for (const Selector& each : selectors)
            suggestion.consider(each.path);
        if (!path.empty()) {
            m_reporter.error(
                owner.type->location,
                suggestion.after(Message(UNSPOOL_TEXT("C", "'%1' has no integer '%2'."), owner.name, path)));
        }
        return nullptr;
    }

    static bool startsWith(const Type& type, const Type* header)
    {
        return &type == header ||
               (!type.fields.empty() && type.fields[0].counts.empty() && startsWith(*type.fields[0].type, header));
    }

    /// A root beside the cases is a header, which they follow unless they start with it.
    void addSwitch(Tag& content, const Selector& selector)
    {
        const auto holdsRoot = [&](const Case& each) { return startsWith(*each.type.type, m_root.type); };
        const bool followsRoot = m_root.type != nullptr && std::none_of(m_cases.begin(), m_cases.end(), holdsRoot);
        Tag choice = Tag("switch", m_start, "data").set("on", "selector").set("inline", followsRoot ? "" : "true");
        for (const Case& each : m_cases) {
            const bool needsSelector = m_root.type == nullptr || (!followsRoot && !holdsRoot(each));
            const std::vector<Selector> own =
                needsSelector ? selectorsIn(*each.type.type, m_structures) : std::vector<Selector>();
            const Selector* same = needsSelector ? selectorAmong(own, each.type) : nullptr;
            if (same != nullptr && !same->readsLike(selector)) {
                m_reporter.error(same->field->location,
                                 Message(UNSPOOL_TEXT("C", "In '%1', '%2' has other bits than in the first struct."),
                                         each.type.name, selector.path));
            }
            const std::string values = valuesOf(each, selector);
            Tag entry = Tag("case", each.type.type->location).set("value", values).set("type", declare(each.type));
            if (values != each.value)
                entry.comment(each.value);
            choice.add(std::move(entry));
        }
        content.add(selector.element("selector"));
        if (followsRoot) {
            content.add(
                Tag("element", m_start, "header").set("type", m_structures.declare(*m_root.type, m_root.name, false)));
            m_longest += m_root.type->bytes;
        }
        content.add(std::move(choice));
    }

    std::string valuesOf(const Case& each, const Selector& selector)
    try {
        std::string list;
        for (const CaseRange& range : m_values.rangesOf(each.value)) {
            if (!selector.canHold(range.first) || !selector.canHold(range.last) || range.first > range.last)
                throw Error(Message(UNSPOOL_TEXT("C", "'%1' can never be %2."), selector.path, each.value));
            const auto above = m_taken.upper_bound(range.last);
            if (above != m_taken.begin() && std::prev(above)->second >= range.first)
                throw Error(Message(UNSPOOL_TEXT("C", "%1 has a case already."), each.value));
            m_taken[range.first] = range.last;
            list += (list.empty() ? "" : ", ") + std::to_string(range.first);
            if (range.last != range.first)
                list += ".." + std::to_string(range.last);
        }
        return list;
    } catch (const Error& error) {
        m_reporter.error({}, error.message());
        return {};
    }

    /// Where the framing gives a length, the content moves into an element of that size.
    Tag framed(Tag content)
    {
        if (m_framing == "layout" && m_longest > kMiB)
            content.set("max-length", std::min(m_longest, kMostPacketBytes));
        if (m_framing == "layout" || m_framing == "unit")
            return content;
        Tag packet("packet", m_start, content.name());
        std::string size = m_framing;
        if (m_framing == "ccsds") {
            packet.set("endian", "big").set("max-length", 65542).set("confirm", 8).set("resume", "ccsds_first");
            const auto field = [&](const char* name, const char* type, int bit) {
                return Tag("element", m_start, name).set("type", type).set("at", bit).set("hidden", true);
            };
            packet.add(field("ccsds_version", "u3", 0).set("const", 0));
            packet.add(field("ccsds_first", "u1", 17).set("description", "Whole, or a first segment"));
            packet.add(field("ccsds_length", "u16", 32));
            size = "ccsds_length + 7";
        } else {
            packet.set("max-length", size);
        }
        if (content.children.size() == 1) {
            content.children[0].attributes.push_back({"size", size, m_start});
            return std::move(packet).add(std::move(content.children[0]));
        }
        const std::string type = m_structures.declare("Message", m_start, std::move(content.children));
        return std::move(packet).add(
            Tag("element", m_start, "message").set("type", type).set("size", size).set("inline", true));
    }

    Definition& m_definition;
    const ReaderOptions& m_options;
    Reporter& m_reporter;
    DebugInfo& m_info;
    Structures& m_structures;
    std::vector<std::string> m_names;
    Location m_start;
    std::string m_framing;
    NamedType m_root;
    std::vector<Case> m_cases;
    CaseValues m_values{m_info};
    std::map<i64, i64> m_taken; ///< The first and the last value of each range that has a case.
    u64 m_longest = 0;
};

} // namespace

std::optional<XmlElement> schemaOf(Definition& definition, DebugInfo& info, Structures& structures,
                                   const OrderProbe& probeOrders)
{
    return PacketBuilder(definition, info, structures).build(probeOrders);
}

} // namespace unspool::c
