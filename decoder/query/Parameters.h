#pragma once

#include "decoder/schema/Layout.h"

namespace unspool {

struct StreamIndex;

/// The numbers and texts that one name stands for.
struct Parameter {
    std::string name;          ///< As a filter spells it.
    std::vector<NodeId> nodes; ///< In reading order.
    bool isNumber = true;
    bool isList = false; ///< A packet may have several values of it.
};

/// All that a schema's packets can hold, by name. Immutable, so any thread may read it.
class Parameters {
public:
    /// The packet, or a structure that a switch picks, with the parameters that it declares.
    struct Group {
        std::string name;
        NodeId node = kNone;
        std::vector<u32> parameters;
    };

    explicit Parameters(std::shared_ptr<const Layout> layout);

    const std::shared_ptr<const Layout>& layout() const { return m_layout; }
    /// In reading order, like groups().
    const std::vector<Parameter>& all() const { return m_all; }
    const std::vector<Group>& groups() const { return m_groups; }
    /// kNone for what is no parameter.
    u32 parameterOf(NodeId node) const { return m_ofNode[node]; }

    const std::string& description(u32 parameter) const;
    /// The kinds whose packets can hold it, in order: those of which the stream has any, unless there are none.
    std::vector<u32> kinds(u32 parameter, const StreamIndex& index) const;
    /// By parameter: whether a NameSearch finds it.
    std::vector<bool> find(std::string_view typed) const;

private:
    std::shared_ptr<const Layout> m_layout;
    std::vector<Parameter> m_all;
    std::vector<Group> m_groups;
    std::vector<u32> m_ofNode;
    std::vector<NodeId> m_kindCases; ///< The nodes that decide a kind, in order.
};

} // namespace unspool
