#include "decoder/tables/TablePlan.h"

#include "decoder/query/Clock.h"
#include "decoder/schema/Ancestry.h"
#include "decoder/tables/Names.h"
#include "decoder/values/Conversion.h"

#include <map>
#include <set>
#include <unordered_map>

namespace unspool {
namespace {

using Role = ColumnPlan::Role;

/// An element's names from below `top` down, as the keys of JSON Lines lead to it.
std::string pathBelow(const Layout& layout, NodeId top, NodeId element)
{
    std::vector<std::string_view> names;
    for (NodeId at = element; at != top; at = layout.nodes[at].parent) {
        const Node& node = layout.nodes[at];
        if (node.choice != nullptr || node.member->inlined)
            continue;
        if (node.member->bareItems && !names.empty())
            names.pop_back();
        names.emplace_back(node.member->name);
    }
    std::string path;
    for (auto name = names.rbegin(); name != names.rend(); ++name)
        path.append(path.empty() ? "" : ".").append(*name);
    return path;
}

/// An array whose items are so many occurrences of XTCE parameters.
bool isRepetition(const Layout& layout, NodeId array)
{
    return layout.nodes[array].member->inlined || layout.nodes[array].member->repeats;
}

/// Makes each set of labels once, for all the columns and tables that have it.
class SharedLabels {
public:
    const std::shared_ptr<const Labels>& problems() const { return m_problems; }

    std::shared_ptr<const ColumnLabels> forColumns(const std::shared_ptr<const Labels>& labels)
    {
        std::shared_ptr<ColumnLabels>& made = m_made[labels];
        if (!made && labels) {
            made = std::make_shared<ColumnLabels>();
            for (u32 code = 0; code < labels->nameCount(); ++code)
                made->names.append(labels->name(code));
            for (const EnumItem& item : labels->items())
                made->items.push_back({item.values.first, item.values.last, labels->codeNamed(item.name)});
        }
        return made;
    }

private:
    static std::vector<std::string> problemLists()
    {
        std::vector<std::string> lists(1U << kProblemCount);
        for (u32 bits = 0; bits < lists.size(); ++bits) {
            for (u32 i = 0; i < kProblemCount; ++i) {
                if ((bits >> i & 1) != 0)
                    lists[bits].append(lists[bits].empty() ? "" : " ").append(problemName(static_cast<Problem>(i)));
            }
        }
        return lists;
    }

    std::shared_ptr<const Labels> m_problems = Labels::numbering(problemLists());
    std::map<std::shared_ptr<const Labels>, std::shared_ptr<ColumnLabels>> m_made;
};

/// Makes one table: first its keys and elements are named, then finish() turns the elements into columns.
class TableMaker {
public:
    /// `anchor` is a case that every row's packet has, where the site is the packet.
    TableMaker(const Plan& plan, TablePlans& plans, SharedLabels& labels, std::vector<NodeId> sites,
               NodeId anchor = kNone)
        : m_plan(plan), m_layout(*plan.layout), m_plans(plans), m_labels(labels), m_sites(std::move(sites)),
          m_anchor(anchor)
    {
        m_made.siteCount = static_cast<u32>(m_sites.size());
        for (u32 site = 0; site < m_sites.size(); ++site) {
            const std::vector<NodeId>& arrays = m_siteArrays.emplace_back(arraysAround(plan, m_sites[site]));
            addRoute(m_made.sites, arrays, m_sites[site], 0, site);
            m_made.depth = std::max(m_made.depth, static_cast<u32>(arrays.size()));
            NodeId around = anchor != kNone ? anchor : m_sites[site];
            while (around != kNone && m_layout.nodes[around].kind == kNone)
                around = m_layout.nodes[around].parent;
            if (around != kNone)
                m_made.kinds.push_back(m_layout.nodes[around].kind);
        }
        addKey("packet", Role::Packet, ColumnType::U64);
        addKey("offset", Role::Offset, ColumnType::U64).unit = "B";
        if (plans.keys.channels)
            addLabelledKey("channel", Role::Channel, ColumnType::U32, plans.keys.channels);
        if (plans.keys.clock)
            addTime(*plans.keys.clock);
        addPath();
        for (u32 level = 1; level <= m_made.depth; ++level) {
            const auto lacksIt = [&](const std::vector<NodeId>& arrays) { return arrays.size() < level; };
            addKey(level == 1 ? "index" : "index" + std::to_string(level), Role::Index, ColumnType::U32).nullable =
                std::any_of(m_siteArrays.begin(), m_siteArrays.end(), lacksIt);
            m_made.columns.back().level = level;
        }
    }

    void addProperty(const std::string& name)
    {
        const auto isSame = [&](const Column& column) { return column.name == name; };
        if (std::any_of(m_made.table.columns.begin(), m_made.table.columns.end(), isSame))
            return;
        if (name == "length")
            addKey(name, Role::Length, ColumnType::U32).unit = "B";
        else if (name == "kind")
            addLabelledKey(name, Role::Kind, ColumnType::U32, Labels::numbering(m_layout.kinds));
        else if (name == "problems")
            addLabelledKey(name, Role::Problems, ColumnType::U8, m_labels.problems());
    }

    /// `top` is where its name starts.
    void addElement(u32 site, NodeId top, NodeId element)
    {
        const auto [entry, isNew] =
            m_groupIndex.try_emplace({top != m_layout.packet, pathBelow(m_layout, top, element)}, m_groups.size());
        if (isNew)
            m_groups.push_back({entry->first.second, top, {}});
        m_groups[entry->second].sources.emplace_back(site, element);
    }

    /// With `endsWithProblems`, that column is the last.
    void finish(std::string name, std::string_view description, bool isChosen, bool endsWithProblems = false)
    {
        const std::size_t keys = m_made.columns.size();
        if (endsWithProblems)
            addProperty("problems");
        m_made.columns.reserve(m_made.columns.size() + m_groups.size());
        m_made.table.columns.reserve(m_made.columns.capacity());
        for (Group& group : m_groups)
            addColumns(group);
        for (const TermColumn& term : m_plans.keys.terms)
            addTerm(term);
        if (endsWithProblems) {
            const auto moveToEnd = [&](auto& all) {
                std::rotate(all.begin() + keys, all.begin() + keys + 1, all.end());
            };
            moveToEnd(m_made.columns);
            moveToEnd(m_made.table.columns);
        }
        m_made.table.name = std::move(name);
        m_made.table.description = description;
        m_made.table.isChosen = isChosen;
        m_plans.tables.push_back(std::move(m_made));
    }

private:
    /// The elements of one path, each with its site.
    struct Group {
        std::string_view path; ///< Its key in m_groupIndex holds it.
        NodeId top;
        std::vector<std::pair<u32, NodeId>> sources;
    };

    /// Those of a group that one column can hold.
    struct Draft {
        ValueForm form;
        u32 depth;
        NodeId first;
        std::vector<Routes> routes;
        u32 sitesThatAlwaysHaveIt = 0;
    };

    Column& addKey(const std::string& name, Role role, ColumnType type)
    {
        m_names.take(name);
        m_made.columns.emplace_back().role = role;
        Column& column = m_made.table.columns.emplace_back();
        column.name = name;
        column.type = type;
        return column;
    }

    void addLabelledKey(const std::string& name, Role role, ColumnType type,
                        const std::shared_ptr<const Labels>& labels)
    {
        Column& column = addKey(name, role, type);
        column.showsLabels = true;
        column.labels = m_labels.forColumns(labels);
        m_made.columns.back().labels = labels;
    }

    void addTime(const Clock& clock)
    {
        const ColumnType type = m_plans.options.timesAsText ? ColumnType::Text
                                : clock.hasDate()           ? ColumnType::NanoTime
                                                            : ColumnType::F64;
        Column& column = addKey("time", Role::Time, type);
        column.nullable = true;
        column.unit = clock.hasDate() ? "" : "s";
        m_made.columns.back().isMixed = type == ColumnType::Text;
        m_made.clock = &clock;
    }

    void addTerm(const TermColumn& own)
    {
        const auto term = std::make_shared<const TermColumn>(own);
        Column& column = m_made.table.columns.emplace_back();
        column.name = m_names.columnName(term->name, "term");
        if (term->isNamed && column.name != term->name) {
            throw Error(Message(UNSPOOL_TEXT("Export", "A term cannot be named '%1'. Its name must differ from the "
                                                       "other columns', and have no slash."),
                                term->name));
        }
        column.type = term->typeIn(m_plans.options.timesAsText);
        column.nullable = true;
        column.unit = !term->clock ? std::string_view(term->term.format.unit) : term->clock->hasDate() ? "" : "s";
        column.description = term->text;
        column.labels = m_labels.forColumns(term->labels);
        column.showsLabels = term->labels != nullptr;
        m_made.columns.push_back(
            {.role = Role::Term, .isMixed = column.type == ColumnType::Text, .labels = term->labels, .term = term});
    }

    /// Tells the uses of a structure apart, where they have different paths.
    void addPath()
    {
        std::vector<std::string> paths;
        std::unordered_map<std::string, u32> codes;
        for (const NodeId site : m_sites) {
            const auto [entry, isNew] =
                codes.try_emplace(pathBelow(m_layout, m_layout.packet, site), static_cast<u32>(paths.size()));
            m_made.siteCodes.push_back(entry->second);
            if (isNew)
                paths.push_back(entry->first);
        }
        if (paths.size() > 1)
            addLabelledKey("path", Role::Path, ColumnType::U32, Labels::numbering(paths));
    }

    /// Whether nothing can keep an element from a row of a site.
    bool isAlwaysThere(NodeId site, NodeId element) const
    {
        const NodeId certain = m_anchor != kNone ? m_anchor : site;
        for (NodeId at = element; at != m_layout.packet; at = m_layout.nodes[at].parent) {
            const Node& node = m_layout.nodes[at];
            const bool containsFailures = at != element && node.size != kNone;
            const bool isOptional = node.mayBeAbsent() || node.choice != nullptr;
            if (containsFailures || (isOptional && !encloses(m_layout, at, certain)))
                return false;
        }
        return m_plan.places[element].value.run != kNone;
    }

    void addColumns(Group& group)
    {
        auto& sources = group.sources;
        std::sort(sources.begin(), sources.end());
        sources.erase(std::unique(sources.begin(), sources.end()), sources.end());
        const bool gathers = std::adjacent_find(sources.begin(), sources.end(), [&](const auto& a, const auto& b) {
                                 return a.first == b.first && !areExclusive(m_layout, a.second, b.second);
                             }) != sources.end();

        std::vector<Draft> drafts;
        for (const auto& [site, element] : sources)
            addSource(drafts, site, element, gathers);
        for (Draft& draft : drafts) {
            Column& column = m_made.table.columns.emplace_back();
            column.type = draft.form.type;
            column.unit = draft.form.unit;
            column.labels = m_labels.forColumns(draft.form.labels);
            column.showsLabels = draft.form.showsLabels;
            column.base = draft.form.base;
            column.bits = draft.form.bits;
            column.name = m_names.columnName((drafts.size() > 1 ? caseAround(draft.first) : "").append(group.path),
                                             m_layout.nodes[group.top].structure->name);
            column.depth = draft.depth;
            column.nullable = gathers || draft.form.mayLackValue || draft.sitesThatAlwaysHaveIt < m_sites.size() ||
                              isTime(column.type);
            column.description = m_layout.nodes[draft.first].member->description;
            m_made.columns.push_back(
                {Role::Element, 0, std::move(draft.routes), gathers, draft.form.isMixed, draft.form.labels});
        }
    }

    void addSource(std::vector<Draft>& drafts, u32 site, NodeId element, bool gathers)
    {
        const std::vector<NodeId> arrays = arraysAround(m_plan, element);
        const std::vector<NodeId>& siteArrays = m_siteArrays[site];
        const auto below = std::mismatch(arrays.begin(), arrays.end(), siteArrays.begin(), siteArrays.end()).first;
        const auto scope = static_cast<u32>(below - arrays.begin());

        std::vector<NodeId> lists(below, arrays.end());
        if (isWholeArray(m_plan, element))
            lists.push_back(element);
        auto depth = static_cast<u32>(lists.size());
        if (gathers) {
            const auto repeats = [&](NodeId array) { return isRepetition(m_layout, array); };
            depth = 1 + static_cast<u32>(lists.end() - std::find_if_not(lists.begin(), lists.end(), repeats));
        }

        const ValueForm form(m_plan, element, m_plans.options);
        auto draft = std::find_if(drafts.begin(), drafts.end(),
                                  [&](Draft& each) { return each.depth == depth && each.form.absorb(form); });
        if (draft == drafts.end())
            draft = drafts.insert(draft, Draft{form, depth, element, std::vector<Routes>(m_sites.size())});
        addRoute(draft->routes[site], arrays, element, scope, form.isCopied ? 1 : 0);
        draft->sitesThatAlwaysHaveIt += isAlwaysThere(m_sites[site], element) ? 1 : 0;
        m_made.repeatsLists |= scope < siteArrays.size() && (depth != 0 || bytesOf(form.type) == 0);
        if (!m_plans.options.raw && m_plan.conversions->of(element).needsContext())
            m_plans.contextNodes.push_back(element);
    }

    /// What tells an element from its namesakes in other cases, with a dot.
    std::string caseAround(NodeId element) const
    {
        for (NodeId at = element; at != kNone; at = m_layout.nodes[at].parent) {
            const Node& node = m_layout.nodes[at];
            if (node.choice != nullptr && node.structure != nullptr)
                return node.structure->name + '.';
            if (node.choice != nullptr)
                return plainCaseType(node) + '.';
        }
        return {};
    }

    const Plan& m_plan;
    const Layout& m_layout;
    TablePlans& m_plans;
    SharedLabels& m_labels;
    std::vector<NodeId> m_sites;
    NodeId m_anchor;
    std::vector<std::vector<NodeId>> m_siteArrays;
    TablePlan m_made;
    UniqueNames m_names;
    std::vector<Group> m_groups;
    std::map<std::pair<bool, std::string>, std::size_t> m_groupIndex;
};

/// The cases of a switch that a packet can hold if one of `deciders` gave its kind. Without any, that is kNone.
std::vector<NodeId> casesWithKind(const Layout& layout, NodeId choice, const std::vector<NodeId>& deciders)
{
    std::set<NodeId> cases;
    std::optional<NodeId> latestOutside;
    for (const NodeId decider : deciders) {
        if (decider != kNone && encloses(layout, choice, decider))
            cases.insert(childAround(layout, choice, decider));
        else
            latestOutside = std::max(latestOutside.value_or(0), decider == kNone ? 0 : decider);
    }
    if (latestOutside) {
        for (const NodeId each : layout.nodes[choice].children) {
            if (layout.nodes[each].kind == kNone || each < *latestOutside)
                cases.insert(each);
        }
    }
    return {cases.begin(), cases.end()};
}

void addKindTables(const Plan& plan, TablePlans& plans)
{
    const Layout& layout = *plan.layout;
    std::vector<std::vector<NodeId>> casesOfKind(layout.kinds.size());
    casesOfKind[0].push_back(kNone);
    for (NodeId id = 0; id < layout.nodes.size(); ++id) {
        if (layout.nodes[id].kind != kNone)
            casesOfKind[layout.nodes[id].kind].push_back(id);
    }
    SharedLabels labels;
    const std::vector<std::string> names = kindFileNames(layout);
    for (u32 kind = 0; kind < names.size(); ++kind) {
        const std::vector<NodeId>& cases = casesOfKind[kind];
        const auto casesOf = [&](NodeId choice) { return casesWithKind(layout, choice, cases); };
        TableMaker maker(plan, plans, labels, {layout.packet}, cases.size() == 1 ? cases[0] : kNone);
        for (const NodeId element : elementsIn(layout, layout.packet, casesOf))
            maker.addElement(0, layout.packet, element);
        const Structure& structure = *layout.nodes[kind == 0 ? layout.packet : cases[0]].structure;
        maker.finish(names[kind], structure.description, names.size() == 1, true);
        plans.tables.back().kinds = {kind};
    }
    plans.isByKind = true;
}

/// Of the arrays around an element, the innermost that holds one of some sites; else the packet.
NodeId innermostAroundAny(const Plan& plan, NodeId element, const std::vector<NodeId>& sites)
{
    NodeId found = plan.layout->packet;
    for (const NodeId array : arraysAround(plan, element)) {
        const auto site = std::lower_bound(sites.begin(), sites.end(), array);
        found = site != sites.end() && encloses(*plan.layout, array, *site) ? array : found;
    }
    return found;
}

void addStructureTables(const Plan& plan, const TableSelection& selection, TablePlans& plans)
{
    const Layout& layout = *plan.layout;
    SharedLabels labels;
    UniqueNames names;
    for (const TableSelection::Chosen& chosen : selection.structures) {
        TableMaker maker(plan, plans, labels, chosen.sites);
        for (const std::string& property : selection.properties)
            maker.addProperty(property);
        std::vector<std::vector<NodeId>> own;
        // An inlined structure's elements have their names from the packet, like those that it inherits.
        const auto topOf = [&](u32 site) {
            const Node& node = layout.nodes[chosen.sites[site]];
            return node.member != nullptr && node.member->inlined ? layout.packet : chosen.sites[site];
        };
        for (u32 site = 0; site < chosen.sites.size(); ++site) {
            own.push_back(chosen.isWhole ? elementsOfStructure(layout, chosen.sites[site]) : std::vector<NodeId>());
            for (const NodeId element : own.back())
                maker.addElement(site, topOf(site), element);
        }
        for (const NodeId element : selection.elements) {
            const auto holdsIt = [&](NodeId site) { return !chosen.isWhole && encloses(layout, site, element); };
            if (const auto holder = std::find_if(chosen.sites.begin(), chosen.sites.end(), holdsIt);
                holder != chosen.sites.end()) {
                const auto site = static_cast<u32>(holder - chosen.sites.begin());
                maker.addElement(site, topOf(site), element);
                continue;
            }
            // As in a filter, such rows do not see into the items around other uses.
            const NodeId items = chosen.isWhole ? layout.packet : innermostAroundAny(plan, element, chosen.sites);
            for (u32 site = 0; site < chosen.sites.size(); ++site) {
                if (!std::binary_search(own[site].begin(), own[site].end(), element) &&
                    encloses(layout, items, chosen.sites[site]) && !areExclusive(layout, element, chosen.sites[site]))
                    maker.addElement(site, layout.packet, element);
            }
        }
        maker.finish(names.fileName(chosen.name), layout.nodes[chosen.sites[0]].structure->description, true);
    }
}

void addPacketTable(const Plan& plan, TablePlans& plans, const std::vector<NodeId>& elements,
                    const std::vector<std::string>& properties, bool endsWithProblems)
{
    const Layout& layout = *plan.layout;
    SharedLabels labels;
    TableMaker maker(plan, plans, labels, {layout.packet});
    for (const std::string& property : properties)
        maker.addProperty(property);
    for (const NodeId element : elements)
        maker.addElement(0, layout.packet, element);
    maker.finish(safeFileName(layout.kinds[0]), layout.schema->packet.description, true, endsWithProblems);
}

void sortContextNodes(std::vector<NodeId>& nodes)
{
    std::sort(nodes.begin(), nodes.end());
    nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
}

} // namespace

TablePlans::TablePlans(const Plan& plan, const TableSelection& selection, const ValueOptions& valueOptions,
                       bool oneTable, PacketKeys packetKeys)
    : layout(plan.layout), conversions(plan.conversions), options(valueOptions), keys(std::move(packetKeys))
{
    if (selection.isEverything() && (!oneTable || layout->kinds.size() == 1)) {
        addKindTables(plan, *this);
    } else if (selection.isEverything()) {
        addPacketTable(plan, *this, elementsIn(*layout, layout->packet), {"kind"}, true);
    } else if (selection.structures.size() == 1 || (!selection.structures.empty() && !oneTable)) {
        addStructureTables(plan, selection, *this);
    } else {
        std::vector<NodeId> elements;
        for (const TableSelection::Chosen& chosen : selection.structures) {
            for (const NodeId site : chosen.sites) {
                const std::vector<NodeId> own = elementsOfStructure(*layout, site);
                elements.insert(elements.end(), own.begin(), own.end());
            }
        }
        elements.insert(elements.end(), selection.elements.begin(), selection.elements.end());
        std::vector<std::string> properties = selection.properties;
        if (!selection.structures.empty() && layout->kinds.size() > 1)
            properties.insert(properties.begin(), "kind");
        addPacketTable(plan, *this, elements, properties, false);
    }
    sortContextNodes(contextNodes);
}

TablePlans::TablePlans(const Plan& plan, const std::vector<NodeId>& elements, const ValueOptions& valueOptions,
                       PacketKeys packetKeys)
    : layout(plan.layout), conversions(plan.conversions), options(valueOptions), keys(std::move(packetKeys))
{
    addPacketTable(plan, *this, elements, {}, false);
    sortContextNodes(contextNodes);
}

u64 TablePlans::mostColumns() const
{
    u64 most = 0;
    for (const TablePlan& table : tables)
        most = std::max<u64>(most, table.columns.size());
    return most;
}

u64 TablePlans::allColumns() const
{
    u64 all = 0;
    for (const TablePlan& table : tables)
        all += table.columns.size();
    return all;
}

std::vector<std::string> kindFileNames(const Layout& layout)
{
    UniqueNames unique;
    std::vector<std::string> names;
    names.reserve(layout.kinds.size());
    for (const std::string& kind : layout.kinds)
        names.push_back(unique.fileName(kind));
    return names;
}

} // namespace unspool
