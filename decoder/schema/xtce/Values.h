#pragma once

#include "decoder/schema/xtce/Lowering.h"

namespace unspool::xtce {

/// A member, and the bits that it takes.
struct LoweredMember {
    Member member;
    FixedBits bits;
};

/// The element that reads a parameter at `position`. `dimensions` overrides an array type's own. Throws Refusal.
LoweredMember lowerValue(Lowering& lowering, const Parameter& parameter, FixedBits position,
                         const Element* dimensions = nullptr);

/// The element alone for a parameter that is no aggregate or array: it is not checked, nor put in scope. Throws
/// Refusal.
LoweredMember singleValue(Lowering& lowering, const Parameter& parameter);

/// Makes an array of any element, also of one that is an array already.
LoweredMember arrayOf(Lowering& lowering, LoweredMember item, Formula count);

/// An inlined structure of members that belong together.
Member groupOf(Lowering& lowering, const Member& namesake, std::vector<Member> members);
/// groupOf() for a group that means nothing to a person. Its structure has no name, and so is not listed.
Member unlistedGroupOf(Lowering& lowering, const Member& namesake, std::vector<Member> members);

} // namespace unspool::xtce
