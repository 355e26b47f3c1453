#include "decoder/expression/Parser.h"

#include "decoder/base/Suggestion.h"

#include <algorithm>
#include <utility>

namespace unspool {
namespace {

using Form = Syntax::Form;
using Notation = Operator::Notation;
using Sort = Token::Sort;

/// Climbs by precedence. `depth` counts how deep the text is nested.
class Parser {
public:
    Parser(std::string_view text, Dialect dialect) : m_text(text), m_dialect(dialect) { advance(); }

    Syntax parse()
    {
        Syntax tree = conditional(0);
        if (m_token.sort != Sort::End)
            failAtToken(Message(UNSPOOL_TEXT("Expression", "An operator is missing before '%1'."), m_token.text));
        return tree;
    }

private:
    bool isFilter() const { return m_dialect == Dialect::Filter; }

    [[noreturn]] void failAtToken(Message message) const
    {
        if (m_token.is("="))
            message = Message(UNSPOOL_TEXT("Expression", "Write '==' to compare."));
        throw SyntaxError(std::move(message), m_token.begin, m_token.end());
    }

    Token advance()
    {
        m_end = m_token.end();
        Token passed = std::exchange(m_token, tokenAt(m_text, m_end, m_dialect));
        if (m_token.fault)
            throw SyntaxError(*m_token.fault);
        return passed;
    }

    bool accept(std::string_view spelling)
    {
        const bool matches = m_token.is(spelling);
        if (matches)
            advance();
        return matches;
    }

    void expect(std::string_view spelling)
    {
        if (m_token.sort == Sort::End)
            failAtToken(Message(UNSPOOL_TEXT("Expression", "'%1' is missing at the end."), spelling));
        if (!accept(spelling))
            failAtToken(Message(UNSPOOL_TEXT("Expression", "'%1' is missing before '%2'."), spelling, m_token.text));
    }

    /// In a schema, an element may be named `in`, or like an operator with a capital in it.
    bool isAtReservedWord() const
    {
        const std::string_view word = m_token.text;
        return isFilter() ? isOperatorWord(word) : word == "and" || word == "or" || word == "not";
    }

    /// A schema's `NOT` is the operator only where a word, a number or a bracket follows.
    bool isAtNot() const
    {
        if (!m_token.is("not") || isAtReservedWord())
            return m_token.is("not");
        const Token next = tokenAt(m_text, m_token.end(), m_dialect);
        return next.is("(") || (next.sort == Sort::Name && !findOperator(Notation::Infix, next.text)) ||
               (next.sort == Sort::Number && !next.text.starts_with('\''));
    }

    u32 deeper(u32 depth) const
    {
        if (depth == limitsOf(m_dialect).nesting) {
            failAtToken(
                Message(UNSPOOL_TEXT("Expression", "This is nested more than %1 deep, which is the limit."), depth));
        }
        return depth + 1;
    }

    void add(Syntax& parent, Syntax operand) const
    {
        parent.end = m_end;
        parent.height = std::max(parent.height, operand.height + 1);
        checkHeight(parent, parent.height, m_dialect);
        parent.operands.push_back(std::move(operand));
    }

    Syntax around(Syntax first, Form form, Op op = Op::Constant) const
    {
        Syntax tree{form, first.begin, m_end, op};
        add(tree, std::move(first));
        return tree;
    }

    Syntax conditional(u32 depth)
    {
        Syntax test = infix(0, depth);
        if (!accept("?"))
            return test;
        Syntax tree = around(std::move(test), Form::Operation, Op::Select);
        add(tree, conditional(deeper(depth)));
        expect(":");
        add(tree, conditional(deeper(depth)));
        return tree;
    }

    /// Takes the operators that bind at least as tightly as `precedence`.
    Syntax infix(int precedence, u32 depth)
    {
        const bool takesComparisons = precedence <= kComparisonPrecedence;
        Syntax left = takesComparisons && isAtNot() ? prefix(Op::Not, depth) : primary(depth);
        for (Op previous = Op::Constant;;) {
            if (isFilter() && takesComparisons && (m_token.is("in") || m_token.is("not"))) {
                left = membership(std::move(left), depth);
                continue;
            }
            const Operator* const found = findOperator(Notation::Infix, m_token.text);
            if (found == nullptr || found->precedence < precedence)
                return left;
            // 1 < x < 9 compares a truth with 9, and so always holds. Released schemas may rely on that.
            if (isFilter() && hasTrait(previous, Operator::Orders) && hasTrait(found->op, Operator::Orders)) {
                failAtToken(Message(
                    UNSPOOL_TEXT("Expression", "Comparisons do not chain. Write 1 < x and x < 9, or x in {2..8}.")));
            }
            advance();
            previous = found->op;
            if (left.op != found->op || !hasTrait(found->op, Operator::Associative))
                left = around(std::move(left), Form::Operation, found->op);
            add(left, infix(found->precedence + 1, depth));
        }
    }

    Syntax prefix(Op op, u32 depth)
    {
        const Token sign = advance();
        Syntax tree{Form::Operation, sign.begin, m_end, op};
        add(tree, sign.is("not") ? infix(kComparisonPrecedence, deeper(depth)) : primary(deeper(depth)));
        return tree;
    }

    Syntax membership(Syntax value, u32 depth)
    {
        const bool opposite = accept("not");
        expect("in");
        expect("{");
        Syntax tree = around(std::move(value), Form::In, opposite ? Op::NotEqual : Op::Equal);
        do {
            Syntax item = infix(kComparisonPrecedence + 1, deeper(depth));
            if (accept("..")) {
                item = around(std::move(item), Form::Span);
                add(item, infix(kComparisonPrecedence + 1, deeper(depth)));
            }
            add(tree, std::move(item));
        } while (accept(","));
        expect("}");
        tree.end = m_end;
        return tree;
    }

    Syntax primary(u32 depth)
    {
        if (const Operator* const sign = findOperator(Notation::Prefix, m_token.text))
            return prefix(sign->op, depth);
        if (const u32 begin = m_token.begin; accept("(")) {
            Syntax inner = conditional(deeper(depth));
            expect(")");
            inner.begin = begin;
            inner.end = m_end;
            return inner;
        }
        Syntax tree = leaf();
        if (m_token.is("[") && (tree.form == Form::Word || tree.form == Form::Path))
            return indexed(std::move(tree), depth);
        if (tree.form != Form::Word || !accept("("))
            return tree;
        tree.form = Form::Call;
        tree.words[0] = lowerCase(tree.words[0]);
        while (!m_token.is(")") && (tree.operands.empty() || accept(",")))
            add(tree, conditional(deeper(depth)));
        expect(")");
        tree.end = m_end;
        return tree;
    }

    /// The rest of a path such as `a.b[i][j].c`.
    Syntax indexed(Syntax path, u32 depth)
    {
        path.form = Form::Path;
        while (accept("[")) {
            path.words.back() += "[]";
            add(path, conditional(deeper(depth)));
            expect("]");
            if (!accept("."))
                continue;
            if (m_token.sort != Sort::Name) {
                failAtToken(Message(UNSPOOL_TEXT("Expression", "A name is missing after a dot in '%1'."),
                                    m_text.substr(path.begin, m_end - path.begin)));
            }
            for (std::string& word : advance().words)
                path.words.push_back(std::move(word));
        }
        path.end = m_end;
        return path;
    }

    Syntax leaf()
    {
        if (m_token.sort == Sort::End)
            failAtToken(Message(UNSPOOL_TEXT("Expression", "A value is missing at the end.")));
        if (isAtReservedWord() && m_token.is("not"))
            failAtToken(Message(UNSPOOL_TEXT("Expression", "'not' needs parentheses around it here. Or write '!'.")));
        if (isAtReservedWord() || m_token.sort == Sort::Symbol)
            failAtToken(Message(UNSPOOL_TEXT("Expression", "A value is missing before '%1'."), m_token.text));
        Token token = advance();
        Form form = token.sort == Sort::Text ? Form::Text : Form::Number;
        if (token.sort == Sort::Name)
            form = isWord(token.text) || token.text.starts_with('@') ? Form::Word : Form::Path;
        return {form, token.begin, token.end(), Op::Constant, token.number, std::move(token.words)};
    }

    std::string_view m_text;
    Dialect m_dialect;
    Token m_token;
    u32 m_end = 0; ///< Of the token before.
};

} // namespace

Syntax parseSyntax(std::string_view text, Dialect dialect)
{
    return Parser(text, dialect).parse();
}

void checkHeight(const Syntax& syntax, u64 height, Dialect dialect)
{
    if (const u32 most = limitsOf(dialect).height; height > most) {
        throw SyntaxError(Message(UNSPOOL_TEXT("Expression", "This chains more than %1 operations, which is the limit. "
                                                             "Group them in parentheses."),
                                  most),
                          syntax.begin, syntax.end);
    }
}

void checkArguments(const Syntax& call, Op function)
{
    const auto require = [&](bool holds, SourceText complaint) {
        if (!holds)
            throw SyntaxError(Message(complaint, call.words[0]), call.begin, call.end);
    };
    const std::size_t count = call.operands.size();
    switch (operatorOf(function).arity) {
    case 0:
        return require(count == 0, UNSPOOL_TEXT("Expression", "%1() takes no values."));
    case 1:
        return require(count == 1, UNSPOOL_TEXT("Expression", "%1() takes one value."));
    case 2:
        return require(count >= 2, UNSPOOL_TEXT("Expression", "%1() takes two values or more."));
    default:
        return require(count != 0 && count % 2 == 0,
                       UNSPOOL_TEXT("Expression", "%1() takes a value, pairs of key and result, and a default."));
    }
}

} // namespace unspool
