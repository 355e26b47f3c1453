#include "decoder/schema/xtce/Catalog.h"

namespace unspool::xtce {
namespace {

std::optional<Catalog::Kind> kindOf(const Element& element, std::string_view parentTag)
{
    if (parentTag == "ParameterTypeSet" && element.tag.ends_with("ParameterType"))
        return Catalog::Kind::Type;
    if (parentTag == "ParameterSet" && element.tag == "Parameter")
        return Catalog::Kind::Parameter;
    if (parentTag == "ContainerSet" && element.tag == "SequenceContainer")
        return Catalog::Kind::Container;
    return std::nullopt;
}

} // namespace

Catalog::Catalog() : m_systems(1) {}

void Catalog::add(Element document)
{
    index(m_documents.emplace_back(std::move(document)), 0, {});
}

void Catalog::index(Element& element, u32 system, std::string_view parentTag)
{
    if (element.tag == "SpaceSystem") {
        // Systems of one name are one system, so that a model may be split over files.
        const auto [named, isNew] =
            m_systems[system].systems.emplace(element.name(), static_cast<u32>(m_systems.size()));
        if (isNew)
            m_systems.push_back({m_systems[system].path + '/' + std::string(element.name()), system});
        system = named->second;
    } else if (element.tag == "include") {
        m_includes.push_back(&element);
    } else if (const std::optional<Kind> kind = kindOf(element, parentTag)) {
        if (!m_systems[system].definitions[valueOf(*kind)].emplace(element.name(), &element).second)
            m_duplicates.push_back(&element);
        else if (kind == Kind::Container)
            m_containers.push_back(&element);
        else if (kind == Kind::Parameter)
            m_parameters.push_back(&element);
    }
    element.system = system;
    ++m_tagCount;
    for (Element& child : element.children)
        index(child, system, element.tag);
}

Catalog::Match Catalog::find(Kind kind, const Element& from, std::string_view reference) const
{
    const bool absolute = reference.starts_with('/');
    for (u32 system = absolute ? 0 : from.system; system != kNone; system = m_systems[system].parent) {
        if (const Match match = findFrom(kind, system, reference); match.element != nullptr)
            return match;
    }
    return {};
}

Catalog::Match Catalog::resolve(Kind kind, const Element& from, std::string_view reference) const
{
    if (const Match match = find(kind, from, reference); match.element != nullptr)
        return match;
    const SourceText text = kind == Kind::Type        ? UNSPOOL_TEXT("Xtce", "There is no parameter type '%1'.")
                            : kind == Kind::Parameter ? UNSPOOL_TEXT("Xtce", "There is no parameter '%1'.")
                                                      : UNSPOOL_TEXT("Xtce", "There is no container '%1'.");
    Message message(text, reference);
    if (reference.find('/') != std::string_view::npos)
        message = Message(UNSPOOL_TEXT("Xtce", "%1 If another file defines it, add that file (--with)."), message);
    throw Refusal(from, message, Refusal::Cause::Undefined);
}

Catalog::Match Catalog::findFrom(Kind kind, u32 system, std::string_view path) const
{
    // A parameter and a system may share a name. The reading that goes through the most systems wins.
    Match best;
    while (system != kNone) {
        if (const Match match = findDefinition(kind, system, path); match.element != nullptr)
            best = match;
        const std::size_t slash = path.find('/');
        if (slash == std::string_view::npos)
            break;
        const std::string_view step = path.substr(0, slash);
        path.remove_prefix(slash + 1);
        if (step == "..") {
            system = m_systems[system].parent;
        } else if (!step.empty() && step != ".") {
            const auto inner = m_systems[system].systems.find(step);
            system = inner == m_systems[system].systems.end() ? kNone : inner->second;
        }
    }
    return best;
}

/// The longest name wins, so one that holds a dot beats a member.
Catalog::Match Catalog::findDefinition(Kind kind, u32 system, std::string_view path) const
{
    const auto& definitions = m_systems[system].definitions[valueOf(kind)];
    for (std::size_t end = path.size(); end != 0 && end != std::string_view::npos;) {
        if (const auto found = definitions.find(path.substr(0, end)); found != definitions.end())
            return {found->second, path.substr(end)};
        end = kind == Kind::Parameter ? path.find_last_of("/.[", end - 1) : 0;
    }
    return {};
}

const Element* Catalog::targetOf(Kind kind, const Element& from) const
{
    const auto reference = from.attribute(kind == Kind::Container ? "containerRef" : "parameterRef");
    return reference ? find(kind, from, *reference).element : nullptr;
}

std::string Catalog::qualifiedName(const Element& definition) const
{
    return m_systems[definition.system].path + '/' + std::string(definition.name());
}

} // namespace unspool::xtce
