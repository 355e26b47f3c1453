#include "decoder/expression/Operators.h"

#include "decoder/base/Suggestion.h"

namespace unspool {

const Operator* findOperator(Operator::Notation notation, std::string_view spelling)
{
    const std::string wanted = lowerCase(spelling);
    for (const Operator& each : operators::kAll) {
        if (each.notation == notation && !wanted.empty() && (each.spelling == wanted || each.word == wanted))
            return &each;
    }
    return nullptr;
}

} // namespace unspool
