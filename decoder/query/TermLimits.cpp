#include "decoder/query/TermLimits.h"

#include "decoder/query/language/Compiler.h"
#include "decoder/query/language/Fields.h"

#include <algorithm>
#include <cmath>

namespace unspool {
namespace {

std::vector<TermLimit> limitsOf(const Conversion& conversion, bool raw)
{
    std::vector<TermLimit> limits;
    for (const ExpectedRange& range : conversion.ranges()) {
        const bool fits = range.ofRawValue == raw || !conversion.calibration();
        const std::optional<Scaling> scaling = fits ? Scaling() : conversion.calibration()->scaling();
        for (const bool isHigh : {false, true}) {
            const auto end = static_cast<double>(isHigh ? range.high : range.low);
            if (!scaling || scaling->factor == 0 || !std::isfinite(end))
                continue;
            limits.push_back({raw ? (end - scaling->summand) / scaling->factor : (*scaling)(end),
                              (isHigh != range.inverted) != (scaling->factor < 0), isWarning(range.level)});
        }
    }
    return limits;
}

} // namespace

std::vector<TermLimit> limitsOf(const Term& term, bool raw)
{
    if (term.nodes.empty())
        return {};
    const Syntax whole = query::parseFilter(term.text);
    for (const Syntax* part = &whole; part->form == Syntax::Form::Call; part = &part->operands.front()) {
        const std::string& function = part->words.front();
        if (part->operands.size() != 1 || (function != "raw" && function != "min" && function != "max"))
            return {};
        raw = raw || function == "raw";
    }
    std::optional<std::vector<TermLimit>> common;
    for (const query::FieldPart& part : query::partsOf(*term.plan, term.nodes)) {
        if (!part.isNumber())
            continue;
        const std::vector<TermLimit> own = limitsOf(*part.conversion, raw);
        if (!common)
            common = own;
        std::erase_if(*common,
                      [&](const TermLimit& limit) { return std::find(own.begin(), own.end(), limit) == own.end(); });
    }
    return common.value_or(std::vector<TermLimit>());
}

} // namespace unspool
