#pragma once

#include "decoder/schema/xtce/Element.h"

#include <array>
#include <deque>
#include <string>
#include <unordered_map>
#include <vector>

namespace unspool::xtce {

/// Every SpaceSystem's definitions, by name. It resolves references.
class Catalog {
public:
    enum class Kind : u8 { Type, Parameter, Container };

    struct Match {
        const Element* element = nullptr;
        std::string_view members; ///< What follows a parameter's name, from the `/` or `.` on.
    };

    Catalog();

    /// Adds a top-level SpaceSystem.
    void add(Element document);

    /// Looks from the SpaceSystem of `from`, then from each of its ancestors. The element is null where none has it.
    Match find(Kind kind, const Element& from, std::string_view reference) const;
    /// Like find(), but throws Refusal where none has it.
    Match resolve(Kind kind, const Element& from, std::string_view reference) const;

    /// What a tag's `parameterRef` or `containerRef` names. Null where it names nothing.
    const Element* targetOf(Kind kind, const Element& from) const;

    std::string qualifiedName(const Element& definition) const;

    const std::deque<Element>& documents() const { return m_documents; }
    std::size_t tagCount() const { return m_tagCount; }
    /// In the order of the files.
    const std::vector<const Element*>& containers() const { return m_containers; }
    const std::vector<const Element*>& parameters() const { return m_parameters; }
    /// Definitions that are never found, because an earlier one has their name.
    const std::vector<const Element*>& duplicates() const { return m_duplicates; }
    /// XInclude tags.
    const std::vector<const Element*>& includes() const { return m_includes; }

private:
    struct System {
        std::string path;
        u32 parent = kNone;
        std::unordered_map<std::string_view, u32> systems;
        std::array<std::unordered_map<std::string_view, const Element*>, 3> definitions; ///< By Kind.
    };

    void index(Element& element, u32 system, std::string_view parentTag);
    Match findFrom(Kind kind, u32 system, std::string_view path) const;
    Match findDefinition(Kind kind, u32 system, std::string_view path) const;

    std::deque<Element> m_documents;
    std::deque<System> m_systems; ///< The first stands above the top-level ones.
    std::vector<const Element*> m_containers;
    std::vector<const Element*> m_parameters;
    std::vector<const Element*> m_duplicates;
    std::vector<const Element*> m_includes;
    std::size_t m_tagCount = 0;
};

} // namespace unspool::xtce
