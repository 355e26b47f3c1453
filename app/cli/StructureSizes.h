#pragma once

#include "decoder/schema/Schema.h"

#include <unordered_map>

namespace unspool::cli {

struct BitSize {
    u64 content = 0;   ///< The least that it takes, wherever it starts.
    bool fixed = true; ///< Whether total() never varies.
    u64 padding = 0;   ///< What its aligns are sure to add, if it starts at a multiple of `alignment`.
    u64 alignment = 1;

    u64 total() const { return content + padding; }
    bool operator==(const BitSize&) const = default;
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
