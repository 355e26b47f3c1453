#include "decoder/schema/c/StorageOrder.h"

#include "decoder/schema/c/Compiler.h"
#include "decoder/schema/c/ObjectFile.h"

#include <set>

namespace unspool::c {
namespace {

/// The one bit that is set in an integer 1, or in a float 2. Bits count from the least significant of each byte.
u64 placeOfSetBit(const Field& field, bool isBigEndian)
{
    const u64 significance = field.type->kind == Type::Kind::Float ? field.bits - 2 : 0;
    return isBigEndian ? (field.offset + field.bits - 1 - significance) ^ 7 : field.offset + significance;
}

class Prober {
public:
    void add(Type& type, const std::string& spelling)
    {
        if (m_seen.contains(&type))
            return;
        const std::string alias = "unspool_type" + std::to_string(m_seen.size());
        m_source += "typedef " + spelling + ' ' + alias + ";\n";
        addInside(type, alias, 0, false);
    }

    /// A macro may have come to hide a member's name.
    void undefine(const std::string& name)
    {
        if (name != "defined")
            m_source += "#undef " + name + '\n';
    }

    bool run(Compiler& compiler) const
    {
        if (m_probes.empty())
            return true;
        std::optional<std::string> bytes = compiler.compile(m_source);
        if (!bytes)
            return false;
        const ObjectFile object(std::move(*bytes));
        std::map<std::string, std::span<const u8>> variables = object.variables();
        for (const Probe& probe : m_probes) {
            const auto isSet = [&, constant = variables[probe.variable]](bool isBigEndian) {
                const u64 bit = probe.start + placeOfSetBit(*probe.field, isBigEndian);
                return bit / 8 < constant.size() && (constant[bit / 8] >> (bit % 8) & 1) != 0;
            };
            if (isSet(true) == isSet(false))
                throw Error(Message(UNSPOOL_TEXT("C", "The byte order of '%1' cannot be told."), probe.field->name));
            probe.type->isBigEndian = isSet(true);
        }
        return true;
    }

private:
    struct Probe {
        Type* type;
        const Field* field;
        u64 start; ///< The type's first bit in the variable.
        std::string variable;
    };

    /// An anonymous struct is reached through the named one around it, which is `alias`.
    void addInside(Type& type, const std::string& alias, u64 start, bool isAnonymous)
    {
        if (!m_seen.insert(&type).second)
            return;
        bool isProbed = false;
        for (const Field& field : type.fields) {
            std::string item = field.name;
            for (std::size_t i = 0; i < field.counts.size(); ++i)
                item += "[0]";
            // Of the arrays without items, only a true flexible one of the outermost struct can be initialised.
            const bool canBeSet = field.totalBits() != 0 || (field.isUnbounded && !isAnonymous);
            if (field.name.empty()) {
                addInside(*field.type, alias, start + field.offset, true);
            } else if (field.type->hasFields()) {
                undefine(field.name);
                add(*field.type, std::string("__typeof__(((").append(alias).append("*)0)->").append(item).append(")"));
            } else if (!isProbed && canBeSet && dependsOnOrder(field)) {
                isProbed = true;
                m_probes.push_back({&type, &field, start, "unspool_probe" + std::to_string(m_probes.size())});
                undefine(field.name);
                m_source.append("__extension__ const ").append(alias).append(" ").append(m_probes.back().variable);
                m_source.append(" = {.").append(item).append(field.type->kind == Type::Kind::Float ? " = 2};\n"
                                                                                                   : " = 1};\n");
            }
        }
    }

    std::string m_source;
    std::set<const Type*> m_seen;
    std::vector<Probe> m_probes;
};

} // namespace

bool dependsOnOrder(const Field& field)
{
    return (field.type->isInteger() || field.type->kind == Type::Kind::Float) && !field.keepsTargetOrder &&
           placeOfSetBit(field, true) != placeOfSetBit(field, false);
}

bool probeStorageOrders(std::span<const NamedType> structs, Compiler& compiler)
{
    Prober prober;
    for (const NamedType& each : structs) {
        prober.undefine(each.name);
        prober.add(*each.type, each.spelling);
    }
    return prober.run(compiler);
}

} // namespace unspool::c
