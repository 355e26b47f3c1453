#include "decoder/expression/RealExpression.h"
#include "decoder/expression/SchemaExpression.h"

#include <cstdlib>

using namespace unspool;

/// Any text gives an expression or an error, and folding keeps an expression's value.
extern "C" int LLVMFuzzerTestOneInput(const u8* data, std::size_t size)
{
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    if (ParsedExpression real = parseRealExpression(text); real.expression) {
        try {
            Expression typed = typedAsReal(std::move(*real.expression));
            foldConstants(typed);
        } catch (const Error& error) {
            if (error.message().empty())
                std::abort();
        }
    }
    ParsedExpression parsed = parseExpression(text);
    if (parsed.expression.has_value() != parsed.error.text().empty())
        std::abort();
    if (!parsed.expression)
        return 0;
    const auto leaf = [](const Expression& name) { return static_cast<i64>(name.text.size()) - 2; };
    const i64 value = evaluate(*parsed.expression, leaf);
    foldConstants(*parsed.expression);
    if (evaluate(*parsed.expression, leaf) != value)
        std::abort();
    return 0;
}
