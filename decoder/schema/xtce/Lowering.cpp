#include "decoder/schema/xtce/Lowering.h"

#include <algorithm>

namespace unspool::xtce {
namespace {

constexpr std::size_t kMaxNesting = 64;
// What a schema may spend grows with its tags, so that a few lines that include one another cannot fill the memory.
constexpr std::size_t kAllowance = 250'000;
constexpr std::size_t kAllowancePerTag = 32;

/// The member that a path such as `/a/b` or `.a.b` starts with. The longest name wins.
const Element* firstMember(const DataType& type, std::string_view path)
{
    const Element* list = type.definition.child("MemberList");
    if (list == nullptr || path.starts_with('['))
        return nullptr;
    const Element* best = nullptr;
    for (const Element& member : list->children) {
        const std::size_t end = member.name().size() + 1;
        const bool matches =
            path.substr(1).starts_with(member.name()) && (end == path.size() || path.find_first_of("/.[", end) == end);
        if (matches && (best == nullptr || member.name().size() > best->name().size()))
            best = &member;
    }
    return best;
}

/// Yamcs's way to say that a name in an array's dimensions is a member's.
bool marksAsMember(const DataType& type, std::string_view name)
{
    const Element* set = type.definition.child("AncillaryDataSet");
    return set != nullptr && std::any_of(set->children.begin(), set->children.end(), [&](const Element& data) {
               return data.name() == "Yamcs:AggregateMember" && data.text == name;
           });
}

} // namespace

Lowering::Nesting::Nesting(Lowering& lowering, const Element& definition) : m_open(lowering.m_open)
{
    if (std::find(m_open.begin(), m_open.end(), &definition) != m_open.end())
        throw Refusal(definition, Message(UNSPOOL_TEXT("Xtce", "'%1' is defined by itself."), definition.name()));
    if (m_open.size() >= kMaxNesting) {
        throw SchemaError(definition.location,
                          Message(UNSPOOL_TEXT("Xtce", "Definitions are nested more than %1 deep."), kMaxNesting));
    }
    m_open.push_back(&definition);
}

DataType& Lowering::typeNamed(const Element& from, std::string_view reference)
{
    const Element* element = catalog.resolve(Catalog::Kind::Type, from, reference).element;
    const auto known = m_types.find(element);
    if (known != m_types.end())
        return known->second;
    used.insert(element);
    DataType& type = m_types.emplace(element, readDataType(catalog, *element)).first->second;
    used.insert(type.definition.elements.begin(), type.definition.elements.end());
    return type;
}

Parameter Lowering::parameterNamed(const Element& from)
{
    const std::string_view reference = from.requiredAttribute("parameterRef");
    const std::optional<Parameter> sibling = siblingNamed(from, reference);
    if (!sibling)
        return parameterAt(from, reference);
    if (marksAsMember(*user->type, reference) ||
        catalog.find(Catalog::Kind::Parameter, from, reference).element == nullptr)
        return *sibling;
    Parameter parameter = parameterAt(from, reference);
    const auto wasRead = [&](const Parameter& p) { return scope.find(p.key).presence != Scope::Presence::Never; };
    if (!wasRead(*sibling))
        return parameter;
    if (!wasRead(parameter) && !parameter.element->attribute("initialValue"))
        return *sibling;
    warn(from.location,
         Message(UNSPOOL_TEXT("Xtce",
                              "'%1' is taken to be the parameter, and not the member of '%2' that has the same name."),
                 reference, sibling->aggregate->element->name()));
    return parameter;
}

Parameter Lowering::parameterOf(const Element& definition)
{
    used.insert(&definition);
    return {&definition, &typeNamed(definition, definition.requiredAttribute("parameterTypeRef")),
            catalog.qualifiedName(definition)};
}

Parameter Lowering::parameterAt(const Element& from, std::string_view reference)
{
    const Catalog::Match match = catalog.resolve(Catalog::Kind::Parameter, from, reference);
    return descend(parameterOf(*match.element), match.members, from);
}

/// The innermost aggregate that has such a member gives it.
std::optional<Parameter> Lowering::siblingNamed(const Element& from, std::string_view reference)
{
    for (const Parameter* inner = user; inner != nullptr && inner->aggregate; inner = inner->aggregate.get()) {
        const std::string path = '/' + std::string(reference);
        if (firstMember(*inner->aggregate->type, path) != nullptr)
            return descend(*inner->aggregate, path, from);
    }
    return std::nullopt;
}

Parameter Lowering::descend(Parameter parameter, std::string_view path, const Element& from)
{
    const std::string_view reference = from.requiredAttribute("parameterRef");
    while (!path.empty()) {
        if (path.starts_with('[') && parameter.type->kind == DataType::Kind::Array)
            throw Refusal(
                from, Message(UNSPOOL_TEXT("Xtce", "Naming an item of an array, '%1', is not supported."), reference));
        const Element* member = firstMember(*parameter.type, path);
        if (member == nullptr)
            throw Refusal(from, Message(UNSPOOL_TEXT("Xtce", "There is no parameter '%1'."), reference),
                          Refusal::Cause::Undefined);
        parameter = memberOf(parameter, *member);
        path.remove_prefix(member->name().size() + 1);
    }
    return parameter;
}

Parameter Lowering::memberOf(const Parameter& aggregate, const Element& member)
{
    // No system's name is empty, so two slashes keep members apart from parameters.
    return {&member, &typeNamed(member, member.requiredAttribute("typeRef")),
            aggregate.key + "//" + std::string(member.name()), std::make_shared<const Parameter>(aggregate)};
}

Member Lowering::structureOf(Structure structure)
{
    Member member;
    member.name = structure.name;
    member.typeName = structure.name;
    member.location = structure.location;
    member.type = {Type::Family::Structure, static_cast<u32>(schema.structures.size())};
    schema.structures.push_back(std::move(structure));
    return member;
}

void Lowering::spend(const Element& where, std::size_t amount)
{
    m_spent += amount;
    if (m_spent > allowance()) {
        throw SchemaError(where.location,
                          Message(UNSPOOL_TEXT(
                              "Xtce", "With every use of a container and a type expanded, the schema is too large.")));
    }
}

bool Lowering::canAfford(std::size_t amount) const
{
    return m_spent + amount <= allowance() / 2;
}

std::size_t Lowering::allowance() const
{
    return kAllowance + kAllowancePerTag * catalog.tagCount();
}

void Lowering::warn(Location location, Message message)
{
    notes.push_back({Severity::Warning, location, std::move(message)});
}

Formula constantFormula(i64 value)
{
    return {Expression::constant(value), std::to_string(value)};
}

Member padOf(i64 bits, Location location)
{
    Member pad;
    pad.role = Member::Role::Pad;
    pad.location = location;
    pad.bits = constantFormula(bits);
    return pad;
}

Member seekOf(Member::Origin origin, Formula bits, Location location)
{
    Member seek;
    seek.role = Member::Role::Seek;
    seek.location = location;
    seek.origin = origin;
    seek.bits = std::move(bits);
    return seek;
}

Member hiddenNumber(std::string name, std::string parameter, u32 bits, Location location)
{
    Member number;
    number.name = std::move(name);
    number.typeName = "uint";
    number.location = location;
    number.type.family = Type::Family::Number;
    number.bits = constantFormula(bits);
    number.parameter = std::move(parameter);
    number.hidden = true;
    return number;
}

Member stumblingBlock(std::string_view name, const Refusal& refusal)
{
    Member block;
    block.name = name;
    block.typeName = "bytes";
    block.location = refusal.location;
    block.type.family = Type::Family::Bytes;
    block.size = constantFormula(0);
    block.valid = Formula{Expression::constant(0), refusal.message.text()};
    block.hidden = true;
    return block;
}

std::string descriptionOf(const Element& element)
{
    std::string text(element.attribute("shortDescription").value_or(""));
    if (const Element* more = element.child("LongDescription");
        more != nullptr && !more->text.empty() && more->text != text)
        text.append(text.empty() ? "" : "\n").append(more->text);
    return text;
}

} // namespace unspool::xtce
