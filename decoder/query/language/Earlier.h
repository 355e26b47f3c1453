#pragma once

#include "decoder/query/language/Compiler.h"

namespace unspool::query {

bool isCallOf(const Syntax& syntax, std::string_view function);

/// The values as one fragment that loads a column of level 0. Nothing where a row may have several.
std::optional<Fragment> loadOfOne(const Plan& plan, const Alternatives& values);

/// A call of prev() or delta(). Throws QueryError.
class Earlier {
public:
    /// `compile` is for the key. The source and the call outlive it.
    Earlier(const QuerySource& source, const Syntax& call, const std::function<Compiled(const Syntax&)>& compile);

    /// The values in the nearest earlier row that has them, or the differences from those.
    Fragment of(const Alternatives& values, bool subtracts) const;

private:
    Fragment oneOf(const Alternatives& values, const Syntax& operand) const;

    const QuerySource& m_source;
    const Syntax& m_call;
    std::optional<Fragment> m_key;
};

} // namespace unspool::query
