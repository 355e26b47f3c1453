#include "decoder/query/language/Syntax.h"

#include "decoder/query/Term.h"
#include "decoder/query/language/Tokens.h"
#include "decoder/schema/Limits.h"
#include "decoder/schema/Reporter.h"
#include "decoder/schema/native/Operators.h"

namespace unspool::query {
namespace {

using Form = Syntax::Form;
using Sort = Token::Sort;

constexpr u32 kMostNesting = 64;
constexpr u64 kMostBytes = kMiB;

bool isOrdering(Op op)
{
    return op == Op::Less || op == Op::LessEqual || op == Op::Greater || op == Op::GreaterEqual;
}

/// Climbs by the precedence of schema expressions.
class Parser {
public:
    explicit Parser(std::string_view text) : m_text(text), m_token(tokenAt(text, 0)) {}

    Syntax parse()
    {
        Syntax tree = conditional(0);
        if (m_token.sort != Sort::End)
            failAtToken(Message(UNSPOOL_TEXT("Filter", "An operator is missing before %1."), spelling()));
        return tree;
    }

private:
    std::string_view spelling() const { return m_text.substr(m_token.begin, m_token.end - m_token.begin); }

    [[noreturn]] void failAtToken(Message message) const
    {
        if (isAt("="))
            message = Message(UNSPOOL_TEXT("Filter", "Write == to compare."));
        throw QueryError(std::move(message), m_token.begin, m_token.end);
    }

    /// Words and symbols, in any case.
    bool isAt(std::string_view word) const
    {
        return (m_token.sort == Sort::Symbol || m_token.sort == Sort::Word) && lowerCase(m_token.text) == word;
    }

    Token advance()
    {
        m_end = m_token.end;
        return std::exchange(m_token, tokenAt(m_text, m_end));
    }

    bool accept(std::string_view word)
    {
        const bool matches = isAt(word);
        if (matches)
            advance();
        return matches;
    }

    void expect(std::string_view word)
    {
        if (!accept(word))
            failAtToken(Message(UNSPOOL_TEXT("Filter", "%1 is missing here."), word));
    }

    u32 deeper(u32 depth) const
    {
        if (depth == kMostNesting)
            failAtToken(Message(UNSPOOL_TEXT("Filter", "This is nested more than %1 deep."), kMostNesting));
        return depth + 1;
    }

    void add(Syntax& parent, Syntax operand) const
    {
        parent.height = std::max(parent.height, operand.height + 1);
        if (parent.height > kMostExpressionHeight / 4) {
            throw QueryError(Message(UNSPOOL_TEXT("Filter", "This chains more than %1 operations. A set is shorter: x "
                                                            "in {1, 5..9}."),
                                     kMostExpressionHeight / 4),
                             parent.begin, m_end);
        }
        parent.operands.push_back(std::move(operand));
        parent.end = m_end;
    }

    Syntax around(Syntax first, Form form, Op op = Op::Constant) const
    {
        Syntax tree{form, first.begin, m_end, op};
        add(tree, std::move(first));
        return tree;
    }

    Syntax conditional(u32 depth)
    {
        Syntax test = binary(0, depth);
        if (!accept("?"))
            return test;
        Syntax tree = around(std::move(test), Form::Operation, Op::Select);
        add(tree, conditional(deeper(depth)));
        expect(":");
        add(tree, conditional(deeper(depth)));
        return tree;
    }

    Syntax binary(int level, u32 depth)
    {
        Syntax left = level <= kComparisonLevel && isAt("not") ? unary(Op::Not, depth) : primary(depth);
        for (bool followsOrdering = false;;) {
            if (level <= kComparisonLevel && (isAt("in") || isAt("not"))) {
                left = membership(std::move(left), depth);
                continue;
            }
            const bool mayBeOperator = m_token.sort == Sort::Symbol || m_token.sort == Sort::Word;
            const BinaryOperator* const found = mayBeOperator ? binaryOperator(m_token.text) : nullptr;
            if (found == nullptr || found->level < level)
                return left;
            // 1 < x < 9 would compare a truth with 9, and so hold for every packet.
            if (std::exchange(followsOrdering, isOrdering(found->op)) && followsOrdering)
                failAtToken(Message(
                    UNSPOOL_TEXT("Filter", "Comparisons do not chain. Write 1 < x and x < 9, or x in {2..8}.")));
            advance();
            left = around(std::move(left), Form::Operation, found->op);
            add(left, binary(found->level + 1, depth));
        }
    }

    Syntax unary(Op op, u32 depth)
    {
        const bool isLoose = isAt("not");
        Syntax tree{Form::Operation, advance().begin, m_end, op};
        add(tree, isLoose ? binary(kComparisonLevel, deeper(depth)) : primary(deeper(depth)));
        return tree;
    }

    Syntax membership(Syntax value, u32 depth)
    {
        const bool opposite = accept("not");
        expect("in");
        expect("{");
        Syntax tree = around(std::move(value), Form::In, opposite ? Op::NotEqual : Op::Equal);
        do {
            Syntax item = binary(kComparisonLevel + 1, deeper(depth));
            if (accept("..")) {
                item = around(std::move(item), Form::Span);
                add(item, binary(kComparisonLevel + 1, deeper(depth)));
            }
            add(tree, std::move(item));
        } while (accept(","));
        expect("}");
        tree.end = m_end;
        return tree;
    }

    Syntax primary(u32 depth)
    {
        if (isAt("-") || isAt("~") || isAt("!"))
            return unary(isAt("-") ? Op::Negate : isAt("~") ? Op::Invert : Op::Not, depth);
        if (const u32 begin = m_token.begin; accept("(")) {
            Syntax inner = conditional(deeper(depth));
            expect(")");
            inner.begin = begin;
            inner.end = m_end;
            return inner;
        }
        if (isAt("not"))
            failAtToken(Message(UNSPOOL_TEXT("Filter", "'not' needs parentheses around it here.")));
        if (m_token.sort == Sort::End || m_token.sort == Sort::Symbol || isAt("and") || isAt("or") || isAt("in"))
            failAtToken(Message(UNSPOOL_TEXT("Filter", "A value is missing here.")));

        const Token token = advance();
        Syntax leaf{Form::Path, token.begin, token.end, Op::Constant, token.number, {token.text}};
        if (token.sort == Sort::Number || token.sort == Sort::Text) {
            leaf.form = token.sort == Sort::Number ? Form::Number : Form::Text;
            return leaf;
        }
        if (token.sort == Sort::Word && accept("("))
            return call(std::move(leaf), depth);
        while (accept(".")) {
            if (m_token.sort != Sort::Word && m_token.sort != Sort::QuotedName)
                failAtToken(Message(UNSPOOL_TEXT("Filter", "A name is missing after the dot.")));
            leaf.words.push_back(advance().text);
            leaf.end = m_end;
        }
        if (isAt("["))
            failAtToken(Message(UNSPOOL_TEXT("Filter", "Items have no index here. A comparison with an array holds if "
                                                       "it does for any item.")));
        leaf.form = token.sort == Sort::Word && leaf.words.size() == 1 ? Form::Word : Form::Path;
        return leaf;
    }

    Syntax call(Syntax tree, u32 depth)
    {
        tree.form = Form::Call;
        tree.words[0] = lowerCase(tree.words[0]);
        while (!isAt(")") && (tree.operands.empty() || accept(",")))
            add(tree, conditional(deeper(depth)));
        expect(")");
        tree.end = m_end;
        return tree;
    }

    std::string_view m_text;
    Token m_token;
    u32 m_end = 0; ///< Of the token before.
};

} // namespace

Syntax parseFilter(std::string_view text)
{
    if (text.size() > kMostBytes)
        throw QueryError(Message(UNSPOOL_TEXT("Filter", "The filter is longer than %1 bytes."), kMostBytes), 0, 0);
    return Parser(text).parse();
}

} // namespace unspool::query
