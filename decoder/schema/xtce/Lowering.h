#pragma once

#include "decoder/schema/Schema.h"
#include "decoder/schema/xtce/Catalog.h"
#include "decoder/schema/xtce/DataType.h"
#include "decoder/schema/xtce/Scope.h"

#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace unspool::xtce {

/// A parameter, or a member of one.
struct Parameter {
    const Element* element = nullptr; ///< A <Parameter> or a <Member>.
    DataType* type = nullptr;
    std::string key;                                 ///< Its Member::parameter.
    std::shared_ptr<const Parameter> aggregate = {}; ///< That of which it is a member.
};

/// A container whose entries are being lowered, as the checks of <ErrorDetectCorrect> need to know it.
struct OpenContainer {
    struct Check {
        const Element* definition;
        std::string key; ///< Of the parameter that holds its value.
        bool isPlaced = false;
    };

    const Element* definition = nullptr;
    bool isPacket = false;         ///< It is no included one.
    FixedBits start;               ///< From the packet's start, after the prefix.
    std::optional<Expression> end; ///< In bytes from the packet's very start, where that is known inside it.
    std::vector<Check> checks = {};
};

/// What the steps that turn a Catalog into a Schema share. Containers and types are lowered anew for each use, since
/// what their references mean depends on what was read before.
class Lowering {
public:
    static constexpr std::size_t kCostOfMember = 4;

    struct Note {
        Severity severity;
        Location location;
        Message message;
    };

    /// Counts a level of nesting while it lives, so that definitions that hold themselves are refused.
    class Nesting {
    public:
        Nesting(Lowering& lowering, const Element& definition);
        Nesting(const Nesting&) = delete;
        Nesting& operator=(const Nesting&) = delete;
        ~Nesting() { m_open.pop_back(); }

    private:
        std::vector<const Element*>& m_open;
    };

    // These throw Refusal.
    DataType& typeNamed(const Element& from, std::string_view reference);
    /// Also a member of an aggregate that `user` lies in, by its bare name.
    Parameter parameterNamed(const Element& from);
    Parameter parameterOf(const Element& definition);
    Parameter memberOf(const Parameter& aggregate, const Element& member);

    /// An element whose type is a new structure.
    Member structureOf(Structure structure);
    /// Counts operations, and kCostOfMember for a member. Throws SchemaError once there are too many to hold.
    void spend(const Element& where, std::size_t amount);
    /// Whether that much more would still leave half of the allowance.
    bool canAfford(std::size_t amount) const;
    void warn(Location location, Message message);

    Catalog catalog;
    Schema schema;
    Scope scope;
    std::vector<Note> notes;
    /// The containers that name each one as their base, in the order of the files.
    std::unordered_map<const Element*, std::vector<const Element*>> derived;
    /// The containers, parameters and types that the root container needs.
    std::unordered_set<const Element*> used;
    /// The parameters that any condition, size or calibrator names. Found when first needed.
    std::optional<std::unordered_set<const Element*>> operands;
    /// Those of them that were lowered so far, by key.
    std::unordered_map<std::string, Parameter> namedParameters;
    const Parameter* user = nullptr;       ///< The one whose type is being lowered.
    std::vector<OpenContainer> containers; ///< The outermost first.
    bool inRepetition = false;             ///< Inside an array or a repeated entry.
    u32 prefixBytes = 0;
    bool versionIsZero = false;   ///< Whether the framing has made sure that the first three bits are 0.
    u64 references = 0;           ///< How often a parameter was named.
    u64 unreadReferences = 0;     ///< How often before it was read.
    bool jumpsBack = false;       ///< Whether any entry may end short of an earlier one.
    bool endsInsideBytes = false; ///< Whether any kind may end in the middle of a byte.

    /// Entries that name nothing. They refuse the schema if they break every concrete kind of packet.
    std::vector<Refusal> undefined;
    bool pathIsBroken = false; ///< Whether one lies on the way to the place being lowered.
    u32 brokenKinds = 0;
    u32 wholeKinds = 0;

private:
    std::size_t allowance() const;
    Parameter parameterAt(const Element& from, std::string_view reference);
    Parameter descend(Parameter parameter, std::string_view path, const Element& from);
    std::optional<Parameter> siblingNamed(const Element& from, std::string_view reference);

    std::unordered_map<const Element*, DataType> m_types;
    std::vector<const Element*> m_open;
    std::size_t m_spent = 0;
};

Formula constantFormula(i64 value);
Member padOf(i64 bits, Location location);
Member seekOf(Member::Origin origin, Formula bits, Location location);
/// An unsigned, big-endian number that only expressions see.
Member hiddenNumber(std::string name, std::string parameter, u32 bits, Location location);
/// Takes no bits, and marks every packet that reaches it as `invalid`.
Member stumblingBlock(std::string_view name, const Refusal& refusal);
std::string descriptionOf(const Element& element);

} // namespace unspool::xtce
