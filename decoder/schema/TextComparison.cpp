#include "decoder/schema/TextComparison.h"

#include "decoder/base/Message.h"
#include "decoder/schema/Unicode.h"

#include <algorithm>
#include <utility>

namespace unspool {
namespace {

bool isQuoted(const Expression& expression)
{
    return expression.op == Op::Text || (expression.isConstant() && !expression.text.empty());
}

bool canHold(const Member& string, const std::string& bytes)
{
    const NumberType type = string.format.type;
    if (characterBits(type) != 8) {
        const auto isPacked = [&](char c) {
            return type == NumberType::OctalDigit ? c >= '0' && c <= '7' : c >= ' ' && c <= '_' && c != '@';
        };
        return string.size && std::ssize(bytes) == string.size->expression.value &&
               std::all_of(bytes.begin(), bytes.end(), isPacked);
    }
    for (std::size_t at = 0; at < bytes.size() && !string.terminator.empty(); at += codeUnitBytes(string.charset)) {
        if (std::string_view(bytes).substr(at).starts_with(string.terminator))
            return false;
    }
    return bytes.find_first_of(string.delimiters) == std::string::npos;
}

Expression holdsText(const Expression& variable, const Member& string, const std::string& text)
{
    std::optional<Expression> any;
    for (std::string& bytes : spellingsIn(string, text)) {
        Expression test = Expression::unary(Op::TextIs, variable);
        test.text = std::move(bytes);
        any = any ? Expression::binary(Op::Or, std::move(*any), std::move(test)) : std::move(test);
    }
    if (!any)
        throw Error(Message(UNSPOOL_TEXT("Schema", "'%1' can never hold the text '%2'."), variable.text, text));
    return std::move(*any);
}

} // namespace

std::vector<std::string> spellingsIn(const Member& string, std::string_view text)
{
    std::vector<std::string> spellings = spellingsOf(text, string.charset);
    std::erase_if(spellings, [&](const std::string& bytes) { return !canHold(string, bytes); });
    return spellings;
}

bool storeTextAlike(const Member& a, const Member& b)
{
    return a.charset == b.charset && a.terminator == b.terminator && a.format.type == b.format.type &&
           a.format.lsbFirst == b.format.lsbFirst;
}

Expression* nameBesideTexts(Expression& expression)
{
    std::vector<Expression>& operands = expression.operands;
    if (expression.op == Op::Equal || expression.op == Op::NotEqual) {
        if (isQuoted(operands[0]) && operands[1].op == Op::Name)
            std::swap(operands[0], operands[1]);
        return operands[0].op == Op::Name && isQuoted(operands[1]) ? operands.data() : nullptr;
    }
    if (expression.op != Op::Pick || operands[0].op != Op::Name)
        return nullptr;
    for (std::size_t key = 1; key + 1 < operands.size(); key += 2) {
        if (!isQuoted(operands[key]))
            return nullptr;
    }
    return operands.data();
}

void lowerTextComparison(Expression& expression, const Member& string)
{
    std::vector<Expression>& operands = expression.operands;
    if (expression.op != Op::Pick) {
        Expression test = holdsText(operands[0], string, operands[1].text);
        expression = expression.op == Op::Equal ? std::move(test) : Expression::unary(Op::Not, std::move(test));
        return;
    }
    // The first test that gives 1 is the key.
    for (std::size_t key = 1; key + 1 < operands.size(); key += 2)
        operands[key] = holdsText(operands[0], string, operands[key].text);
    operands[0] = Expression::constant(1);
}

std::optional<Expression> pickOfCaseTexts(const Member& choice)
{
    const auto hasTexts = [](const Case& each) { return !each.texts.empty(); };
    if (!choice.on || std::none_of(choice.cases.begin(), choice.cases.end(), hasTexts))
        return std::nullopt;
    Expression pick = Expression::unary(Op::Pick, choice.on->expression);
    for (const Case& each : choice.cases) {
        for (const CaseText& text : each.texts) {
            pick.operands.push_back({text.value < kFirstLongCaseText ? Op::Constant : Op::Text, text.value, text.text});
            pick.operands.push_back(Expression::constant(text.value));
        }
    }
    pick.operands.push_back(Expression::constant(-1));
    return pick;
}

bool hasOnlyTextCases(const Member& choice)
{
    return std::all_of(choice.cases.begin(), choice.cases.end(),
                       [](const Case& each) { return each.texts.size() == each.values.size(); });
}

} // namespace unspool
