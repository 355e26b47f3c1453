#include "decoder/schema/native/ExpressionParser.h"

#include "decoder/schema/Limits.h"
#include "decoder/schema/Reporter.h"
#include "decoder/schema/native/Operators.h"

#include <algorithm>
#include <bit>
#include <charconv>

namespace unspool {
namespace {

struct Function {
    std::string_view name;
    Op op;
};

constexpr Function kFunctions[] = {{"min", Op::Min},   {"max", Op::Max},           {"popcount", Op::PopCount},
                                   {"pick", Op::Pick}, {"position", Op::Position}, {"remaining", Op::Remaining}};

bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

/// Whether a name's characters past ASCII are letters is checked where it is declared.
bool isWordCharacter(char c)
{
    return isDigit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || static_cast<u8>(c) >= 0x80;
}

/// Bytes of the UTF-8 character that starts with `lead`.
std::size_t characterLength(char lead)
{
    return static_cast<std::size_t>(std::clamp(std::countl_one(static_cast<u8>(lead)), 1, 4));
}

/// Removes the first token from `text`. It is empty at the end.
std::string_view takeToken(std::string_view& text)
{
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\r\n")));
    std::size_t length = 0;
    if (text.size() >= 2 && text[0] == '\'') {
        length = characterLength(text[1]) + 2;
    } else if (!text.empty() && isWordCharacter(text[0])) {
        while (length < text.size() && (isWordCharacter(text[length]) || text[length] == '.'))
            ++length;
    } else {
        length = binaryOperator(text.substr(0, 2)) != nullptr ? 2 : 1;
    }
    const std::string_view token = text.substr(0, length);
    text.remove_prefix(token.size());
    return token;
}

i64 characterValue(std::string_view token)
{
    if (token.size() < 3 || token.size() != characterLength(token[1]) + 2 || token.back() != '\'') {
        throw Error(Message(UNSPOOL_TEXT("Schema", "Single quotes hold exactly one character, without escapes. Write "
                                                   "a control character as a number, such as 10 for a line feed.")));
    }
    const std::size_t length = token.size() - 2;
    i64 value = static_cast<u8>(token[1]) & (length == 1 ? 0xFF : 0x7F >> length);
    for (std::size_t i = 2; i <= length; ++i)
        value = value << 6 | (token[i] & 0x3F);
    return value;
}

i64 numberValue(std::string_view token)
{
    std::string digits = lowerCase(token);
    std::erase(digits, '_');
    const int base = digits.starts_with("0x") ? 16 : digits.starts_with("0b") ? 2 : 10;
    const char* end = digits.data() + digits.size();
    u64 value = 0;
    const std::from_chars_result parsed = std::from_chars(digits.data() + (base == 10 ? 0 : 2), end, value, base);
    if (parsed.ec == std::errc::result_out_of_range)
        throw Error(Message(UNSPOOL_TEXT("Schema", "%1 does not fit in 64 bits."), token));
    if (parsed.ec != std::errc() || parsed.ptr != end)
        throw Error(
            Message(UNSPOOL_TEXT("Schema", "'%1' is not an integer. Write one as 42, 0x2A or 0b101010."), token));
    return static_cast<i64>(value);
}

/// Climbs by precedence. Throws an Error at the first fault.
class Parser {
public:
    explicit Parser(std::string_view text) : m_rest(text) { advance(); }

    Expression parse()
    {
        Tree tree = conditional(0);
        if (m_token == "=")
            throw Error(Message(UNSPOOL_TEXT("Schema", "Write '==' to compare.")));
        if (!m_token.empty())
            throw Error(Message(UNSPOOL_TEXT("Schema", "An operator is missing before '%1'."), m_token));
        return std::move(tree.root);
    }

private:
    struct Tree {
        Expression root;
        u32 height = 1;

        void add(Tree operand)
        {
            height = std::max(height, operand.height + 1);
            if (height > kMostExpressionHeight) {
                throw Error(Message(UNSPOOL_TEXT("Schema", "The expression chains more than %1 operations, which is "
                                                           "the limit."),
                                    kMostExpressionHeight));
            }
            root.operands.push_back(std::move(operand.root));
        }
    };

    template <class... Trees>
    static Tree join(Op op, Trees... operands)
    {
        Tree tree;
        tree.root.op = op;
        (tree.add(std::move(operands)), ...);
        return tree;
    }

    std::string_view advance() { return std::exchange(m_token, takeToken(m_rest)); }

    bool accept(std::string_view token)
    {
        const bool matches = m_token == token;
        if (matches)
            advance();
        return matches;
    }

    void expect(std::string_view token)
    {
        if (m_token.empty())
            throw Error(Message(UNSPOOL_TEXT("Schema", "'%1' is missing at the end."), token));
        if (!accept(token))
            throw Error(Message(UNSPOOL_TEXT("Schema", "'%1' is missing before '%2'."), token, m_token));
    }

    static u32 deeper(u32 depth)
    {
        if (depth == kMostExpressionNesting) {
            throw Error(
                Message(UNSPOOL_TEXT("Schema", "The expression is nested more than %1 deep, which is the limit."),
                        kMostExpressionNesting));
        }
        return depth + 1;
    }

    Tree conditional(u32 depth)
    {
        Tree test = binary(0, depth);
        if (!accept("?"))
            return test;
        Tree yes = conditional(deeper(depth));
        expect(":");
        return join(Op::Select, std::move(test), std::move(yes), conditional(deeper(depth)));
    }

    /// `NOT` and `Not` may be an element's name, unless a value follows.
    bool acceptNot()
    {
        std::string_view rest = m_rest;
        const std::string_view next = takeToken(rest);
        const bool valueFollows = next == "(" || (!next.empty() && isWordCharacter(next[0]) && !binaryOperator(next));
        return accept("not") || (valueFollows && lowerCase(m_token) == "not" && accept(m_token));
    }

    Tree binary(int level, u32 depth)
    {
        Tree left = level <= kComparisonLevel && acceptNot() ? join(Op::Not, binary(kComparisonLevel, deeper(depth)))
                                                             : primary(depth);
        for (const BinaryOperator* found = binaryOperator(m_token); found != nullptr && found->level >= level;
             found = binaryOperator(m_token)) {
            advance();
            left = join(found->op, std::move(left), binary(found->level + 1, depth));
        }
        return left;
    }

    Tree primary(u32 depth)
    {
        const std::string_view token = advance();
        if (token.empty())
            throw Error(Message(UNSPOOL_TEXT("Schema", "A value is missing at the end.")));
        if (token == "-" || token == "~" || token == "!")
            return join(token == "-" ? Op::Negate : token == "~" ? Op::Invert : Op::Not, primary(deeper(depth)));
        if (token == "(") {
            Tree inner = conditional(deeper(depth));
            expect(")");
            return inner;
        }
        if (token == "not")
            throw Error(Message(UNSPOOL_TEXT("Schema", "'not' needs parentheses around it here. Or write '!'.")));
        if (isWordCharacter(token[0]) && !isDigit(token[0]) && accept("("))
            return call(token, depth);
        return {leaf(token)};
    }

    static Expression leaf(std::string_view token)
    {
        if (token[0] == '\'')
            return Expression::constant(characterValue(token));
        if (isDigit(token[0]))
            return Expression::constant(numberValue(token));
        if (token == "true" || token == "false")
            return Expression::constant(token == "true" ? 1 : 0);
        if (!isWordCharacter(token[0]) || token == "and" || token == "or")
            throw Error(Message(UNSPOOL_TEXT("Schema", "A value is missing before '%1'."), token));
        if (token.back() == '.' || token.find("..") != std::string_view::npos)
            throw Error(Message(UNSPOOL_TEXT("Schema", "A name is missing after a dot in '%1'."), token));
        return {Op::Name, 0, std::string(token), {}};
    }

    static Op functionNamed(std::string_view name)
    {
        Suggestion suggestion(name);
        for (const Function& function : kFunctions) {
            if (function.name == lowerCase(name))
                return function.op;
            suggestion.consider(function.name);
        }
        throw Error(suggestion.after(Message(UNSPOOL_TEXT("Schema", "There is no function '%1'."), name)));
    }

    Tree call(std::string_view name, u32 depth)
    {
        const Op op = functionNamed(name);
        const bool isPaired = op == Op::Min || op == Op::Max;
        Tree tree = join(op);
        std::size_t count = 0;
        while (m_token != ")" && (count == 0 || accept(","))) {
            if (isPaired && count >= 2)
                tree = join(op, std::move(tree));
            tree.add(conditional(deeper(depth)));
            ++count;
        }
        expect(")");
        if (isPaired && count < 2)
            throw Error(Message(UNSPOOL_TEXT("Schema", "%1() takes two values or more."), name));
        if (op == Op::PopCount && count != 1)
            throw Error(Message(UNSPOOL_TEXT("Schema", "%1() takes one value."), name));
        if (op == Op::Pick && (count == 0 || count % 2 != 0))
            throw Error(
                Message(UNSPOOL_TEXT("Schema", "pick() takes a value, pairs of key and result, and a default.")));
        if (op < Op::Select && count != 0)
            throw Error(Message(UNSPOOL_TEXT("Schema", "%1() takes no values."), name));
        return tree;
    }

    std::string_view m_rest;
    std::string_view m_token;
};

} // namespace

ParsedExpression parseExpression(std::string_view text)
{
    try {
        return {Parser(text).parse(), {}};
    } catch (const Error& error) {
        return {std::nullopt, error.message()};
    }
}

} // namespace unspool
