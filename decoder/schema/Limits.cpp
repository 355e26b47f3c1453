#include "decoder/schema/Limits.h"

#include "decoder/schema/Reporter.h"
#include "decoder/schema/Schema.h"

#include <algorithm>

namespace unspool {
namespace {

/// What lies inside a structure. The counts stop growing just past their limits.
struct Extent {
    u64 elements = 0;
    u64 nodes = 0;
    u32 nesting = 0;

    void add(const Extent& other)
    {
        elements = std::min(elements + other.elements, kMostElements + 1);
        nodes = std::min(nodes + other.nodes, kMostNodes + 1);
        nesting = std::max(nesting, other.nesting);
    }
};

class Measurer {
public:
    Measurer(const Schema& schema, Reporter& reporter)
        : m_schema(schema), m_reporter(reporter), m_extents(schema.structures.size())
    {
    }

    bool failed() const { return m_tooDeep || m_circular; }

    Extent measure(const Structure& structure)
    {
        Extent extent;
        for (const Member& member : structure.members) {
            const bool isElement = member.role == Member::Role::Element || member.role == Member::Role::Switch;
            extent.add({isElement ? 1U : 0U, 1 + member.cases.size(), 0});
            if (member.role == Member::Role::Element)
                extent.add(use(member.type, member.location));
            for (const Case& choice : member.cases)
                extent.add(use(choice.type, choice.location));
        }
        return extent;
    }

    Extent use(const Type& type, Location location)
    {
        if (type.family != Type::Family::Structure || m_tooDeep)
            return {};
        std::optional<Extent>& known = m_extents[type.structure];
        if (const auto open = std::find(m_open.begin(), m_open.end(), type.structure); open != m_open.end()) {
            reportCircle(open, location);
            return {};
        }
        if (m_open.size() + (known ? known->nesting : 1) > kMostNesting) {
            m_tooDeep = true;
            m_reporter.error(location, Message(UNSPOOL_TEXT("Schema", "Structures are nested more than %1 deep, which "
                                                                      "is the limit."),
                                               kMostNesting));
            return {};
        }
        if (!known) {
            m_open.push_back(type.structure);
            known = measure(m_schema.structures[type.structure]);
            ++known->nesting;
            m_open.pop_back();
        }
        return *known;
    }

private:
    void reportCircle(std::vector<u32>::const_iterator first, Location location)
    {
        m_circular = true;
        const std::string& name = m_schema.structures[*first].name;
        std::string circle;
        for (auto at = first; at != m_open.end(); ++at)
            circle += m_schema.structures[*at].name + " > ";
        m_reporter.error(
            location, Message(UNSPOOL_TEXT("Schema", "The structure '%1' contains itself: %2."), name, circle + name));
    }

    const Schema& m_schema;
    Reporter& m_reporter;
    std::vector<std::optional<Extent>> m_extents;
    std::vector<u32> m_open;
    bool m_tooDeep = false;
    bool m_circular = false;
};

} // namespace

std::optional<u32> countNodes(const Schema& schema, Reporter& reporter)
{
    Measurer measurer(schema, reporter);
    Extent total = measurer.measure(schema.packet);
    if (schema.preamble)
        total.add(measurer.measure(*schema.preamble));
    for (u32 i = 0; i < schema.structures.size(); ++i)
        measurer.use({Type::Family::Structure, i}, schema.structures[i].location);
    if (measurer.failed())
        return std::nullopt;
    if (total.elements > kMostElements) {
        reporter.error(schema.packet.location,
                       Message(UNSPOOL_TEXT("Schema", "With every use of a structure expanded there are more than "
                                                      "1,000,000 elements, which is the limit.")));
        return std::nullopt;
    }
    if (total.nodes > kMostNodes) {
        reporter.error(schema.packet.location,
                       Message(UNSPOOL_TEXT("Schema", "With every use of a structure expanded there are more than "
                                                      "4,000,000 members and cases, which is the limit.")));
        return std::nullopt;
    }
    return static_cast<u32>(total.nodes) + (schema.preamble ? 2 : 1);
}

} // namespace unspool
