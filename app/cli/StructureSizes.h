#pragma once

#include "decoder/schema/Schema.h"

#include <unordered_map>

namespace unspool::cli {

struct BitSize {
    u64 least = 0;
    /// Where it never varies. If the structure aligns, this holds for a start at a multiple of `alignment`.
    std::optional<u64> exact = 0;
    u64 alignment = 1;
};

/// Works out how many bits structures take, as far as the schema alone says.
class StructureSizes {
public:
    explicit StructureSizes(const Schema& schema) : m_schema(schema) {}

    BitSize of(const Structure& structure);

private:
    BitSize ofMember(const Member& member);
    BitSize ofItem(const Member& member);
    BitSize ofType(const Type& type);

    const Schema& m_schema;
    std::unordered_map<const Structure*, BitSize> m_known;
    u32 m_depth = 0;
};

} // namespace unspool::cli
