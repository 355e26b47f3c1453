// Gives a filter's syntax its meaning. A comparison is first made for each item; it then becomes one truth for each
// packet, except inside count(), sum(), min() and max(), which go item by item throughout.

#include "decoder/query/language/Compiler.h"

#include "decoder/plan/Plan.h"
#include "decoder/query/FieldNames.h"
#include "decoder/query/Term.h"
#include "decoder/query/language/Comparisons.h"
#include "decoder/query/language/Fields.h"
#include "decoder/query/language/Reductions.h"
#include "decoder/query/language/TextTests.h"
#include "decoder/schema/Reporter.h"

#include <algorithm>

namespace unspool::query {
namespace {

using Form = Syntax::Form;

u8 relationOf(Op op)
{
    constexpr u8 kRelations[] = {Same, kDiffers, Below, Below | Same, Above, Above | Same};
    return op >= Op::Equal && op <= Op::GreaterEqual ? kRelations[valueOf(op) - valueOf(Op::Equal)] : 0;
}

u32 nestedPicks(const Syntax& syntax)
{
    u32 most = 0;
    for (const Syntax& operand : syntax.operands)
        most = std::max(most, nestedPicks(operand));
    return most + (syntax.form == Form::Call && syntax.words[0] == "pick" ? 1 : 0);
}

/// Gives an error without a place that of `syntax`.
template <class Work>
auto at(const Syntax& syntax, Work work)
{
    try {
        return work();
    } catch (const QueryError&) {
        throw;
    } catch (const Error& error) {
        throw QueryError(error.message(), syntax.begin, syntax.end);
    }
}

class Compiler {
public:
    Compiler(const Plan& plan, bool raw, bool itemByItem) : m_plan(plan), m_raw(raw), m_itemByItem(itemByItem) {}

    Compiled compile(const Syntax& syntax) const
    {
        return at(syntax, [&]() -> Compiled {
            if (syntax.form == Form::Number)
                return {{Fragment::constant(syntax.number)}};
            if (syntax.form == Form::Text)
                throw Error(Message(UNSPOOL_TEXT("Filter", "A text can only be compared with a field.")));
            if (syntax.form == Form::Word || syntax.form == Form::Path)
                return name(syntax);
            if (syntax.form == Form::Call)
                return call(syntax);
            return {syntax.form == Form::In ? settled(membership(syntax)) : operation(syntax)};
        });
    }

    /// One for each set of arrays that it spans; outside a reduction, just one.
    Alternatives truths(const Syntax& syntax) const
    {
        return at(syntax, [&] { return mergedByLevels(settled(truthsOf(compile(syntax).values))); });
    }

private:
    const Layout& layout() const { return *m_plan.layout; }

    Alternatives settled(const Alternatives& truths) const
    {
        return m_itemByItem ? truths : Alternatives{anyOf(m_plan, truths)};
    }

    /// Nothing unless it is a field's name.
    std::optional<std::vector<NodeId>> fieldOf(const Syntax& syntax) const
    {
        if (syntax.form != Form::Path && (syntax.form != Form::Word || isReservedWord(syntax.words[0])))
            return std::nullopt;
        return at(syntax, [&]() -> std::optional<std::vector<NodeId>> {
            try {
                return findField(layout(), syntax.words);
            } catch (const Error&) {
                if (enumItem(syntax.words))
                    return std::nullopt;
                throw;
            }
        });
    }

    std::optional<i64> enumItem(const std::vector<std::string>& path) const
    {
        for (const Enum& enumeration : layout().schema->enums) {
            if (path.size() != 2 || enumeration.name != path[0])
                continue;
            Suggestion suggestion(path[1]);
            for (const EnumItem& item : enumeration.items) {
                if (item.name == path[1])
                    return item.values.first;
                suggestion.consider(item.name);
            }
            throw Error(suggestion.after(Message(UNSPOOL_TEXT("Filter", "'%1' has no item '%2'."), path[0], path[1])));
        }
        return std::nullopt;
    }

    Compiled name(const Syntax& syntax) const
    {
        const std::optional<std::vector<NodeId>> nodes = fieldOf(syntax);
        if (!nodes) {
            return {{syntax.form == Form::Word ? ownWord(m_plan, syntax.words[0])
                                               : Fragment::constant(i128{*enumItem(syntax.words)})}};
        }
        const auto is = [&](Node::Shape shape) {
            return std::any_of(nodes->begin(), nodes->end(),
                               [&](NodeId id) { return layout().nodes[id].shape == shape; });
        };
        const std::string& last = syntax.words.back();
        if (is(Node::Shape::Number))
            return {numbersOf(m_plan, *nodes, m_raw), *nodes, m_raw, true};
        if (is(Node::Shape::Structure)) {
            throw Error(Message(
                UNSPOOL_TEXT("Filter", "'%1' is a structure. Name one of its elements, or ask has(%1)."), last));
        }
        throw Error(Message(
            UNSPOOL_TEXT("Filter", "'%1' is not a number. It can be compared with a text in double quotes."), last));
    }

    Alternatives operation(const Syntax& syntax) const
    {
        const std::vector<Syntax>& operands = syntax.operands;
        const Op op = syntax.op;
        if (op == Op::Not)
            return transformed(truths(operands[0]), negation);
        if (op == Op::And || op == Op::Or) {
            const Alternatives left = truths(operands[0]);
            return combinations(layout(), left, truths(operands[1]), [&](const Fragment& a, const Fragment& b) {
                return joined(op == Op::And ? Verb::Both : Verb::Either, a, b);
            });
        }
        if (relationOf(op) != 0)
            return settled(comparison(operands[0], relationOf(op), operands[1]));
        if (op == Op::Select) {
            const Alternatives test = truths(operands[0]);
            const Alternatives yes = compile(operands[1]).values;
            return choice(test, yes, compile(operands[2]).values);
        }
        const Alternatives first = compile(operands[0]).values;
        if (operands.size() == 1)
            return transformed(first, [&](const Fragment& value) { return arithmetic(op, value); });
        return arithmetics(op, first, compile(operands[1]).values);
    }

    Alternatives arithmetics(Op op, const Alternatives& left, const Alternatives& right) const
    {
        return combinations(layout(), left, right,
                            [&](const Fragment& a, const Fragment& b) { return arithmetic(op, a, b); });
    }

    Alternatives comparisons(const Alternatives& left, u8 relation, const Alternatives& right) const
    {
        return combinations(layout(), left, right,
                            [&](const Fragment& a, const Fragment& b) { return compared(a, relation, b); });
    }

    Alternatives choice(const Alternatives& tests, const Alternatives& yes, const Alternatives& no) const
    {
        Alternatives all;
        const auto add = [&](const Fragment& test, const Alternatives& a, const Alternatives& b) {
            const Alternatives part = combinations(
                layout(), a, b, [&](const Fragment& x, const Fragment& y) { return selection(test, x, y); });
            all.insert(all.end(), part.begin(), part.end());
        };
        const Alternatives nothing{neverPresent(m_plan)};
        for (const Fragment& test : tests) {
            if (yes.size() == 1 && no.size() == 1 && yes[0].levels() == no[0].levels()) {
                add(test, yes, no);
            } else {
                // Apart, so that the branch not taken neither repeats the other's values nor, if empty, hides them.
                add(test, yes, nothing);
                add(test, nothing, no);
            }
        }
        return all;
    }

    Alternatives comparison(const Syntax& left, u8 relation, const Syntax& right) const
    {
        if (left.form == Form::Text && right.form != Form::Text)
            return comparison(right, mirrored(relation), left);
        if (right.form == Form::Text)
            return textTests(left, relation, {&right}, {});
        refuseBareLabel(left, right);
        const Compiled a = compile(left);
        const Alternatives b = compile(right).values;
        // Any item is above a limit if the greatest is, and that column serves the next limit too.
        const bool isLimit = (relation & (Below | Above)) != 0 && relation != kDiffers && b.front().constantValue();
        if (isLimit && a.isField && !m_itemByItem && a.values.size() == 1 && !a.values[0].levels().empty()) {
            const Reduction extreme = (relation & Above) != 0 ? Reduction::Max : Reduction::Min;
            return comparisons({extremeOf(m_plan, extreme, a.values)}, relation, b);
        }
        return comparisons(a.values, relation, b);
    }

    /// Explains `mode == Track`, where Track is no field but would do as a text.
    void refuseBareLabel(const Syntax& subject, const Syntax& word) const
    {
        const auto succeeds = [](const auto& attempt) {
            try {
                attempt();
                return true;
            } catch (const Error&) {
                return false;
            }
        };
        if (word.form == Form::Word && !succeeds([&] { fieldOf(word); }) &&
            succeeds([&] { textTests(subject, Same, {&word}, {}); })) {
            throw QueryError(
                Message(UNSPOOL_TEXT("Filter", "A label or a text needs double quotes: %1"), spellText(word.words[0])),
                word.begin, word.end);
        }
    }

    Quantity constantIn(const Syntax& syntax) const
    {
        if (const std::optional<Quantity> constant = compile(syntax).values.front().constantValue())
            return *constant;
        throw QueryError(Message(UNSPOOL_TEXT("Filter", "A set holds constants, not fields.")), syntax.begin,
                         syntax.end);
    }

    Alternatives membership(const Syntax& syntax) const
    {
        std::vector<const Syntax*> texts;
        NumberSet numbers;
        for (auto item = syntax.operands.begin() + 1; item != syntax.operands.end(); ++item) {
            refuseBareLabel(syntax.operands[0], *item);
            if (item->form == Form::Text)
                texts.push_back(&*item);
            else if (item->form == Form::Span)
                numbers.emplace_back(constantIn(item->operands[0]), constantIn(item->operands[1]));
            else
                numbers.emplace_back(constantIn(*item), constantIn(*item));
        }
        const u8 relation = relationOf(syntax.op);
        if (!texts.empty())
            return textTests(syntax.operands[0], relation, texts, numbers);
        return transformed(compile(syntax.operands[0]).values,
                           [&](const Fragment& value) { return isAmong(value, numbers, relation == kDiffers); });
    }

    Alternatives textTests(const Syntax& subject, u8 relation, const std::vector<const Syntax*>& texts,
                           const NumberSet& numbers) const
    {
        if (subject.form == Form::Word && subject.words[0] == "kind")
            return {testKind(m_plan, relation, texts, numbers)};
        if (const std::optional<std::vector<NodeId>> nodes = fieldOf(subject))
            return testField(m_plan, *nodes, relation, texts, numbers);
        throw QueryError(Message(UNSPOOL_TEXT("Filter", "A text can only be compared with a field.")), subject.begin,
                         subject.end);
    }

    Compiled call(const Syntax& syntax) const
    {
        const std::string& function = syntax.words[0];
        const std::vector<Syntax>& arguments = syntax.operands;
        constexpr std::string_view kFunctions[] = {"has", "raw", "count", "sum", "min", "max", "popcount", "pick"};
        if (std::find(std::begin(kFunctions), std::end(kFunctions), function) == std::end(kFunctions)) {
            Suggestion suggestion(function);
            for (const std::string_view known : kFunctions)
                suggestion.consider(known);
            throw Error(suggestion.after(Message(UNSPOOL_TEXT("Filter", "There is no function '%1'."), function)));
        }
        if (function == "pick")
            return {pick(arguments)};
        if ((function == "min" || function == "max") && arguments.size() > 1) {
            Alternatives result = compile(arguments[0]).values;
            for (std::size_t i = 1; i < arguments.size(); ++i)
                result = arithmetics(function == "min" ? Op::Min : Op::Max, result, compile(arguments[i]).values);
            return {result};
        }
        if (arguments.size() != 1)
            throw Error(Message(UNSPOOL_TEXT("Filter", "%1() takes one value."), function));
        if (function == "raw")
            return Compiler(m_plan, true, m_itemByItem).compile(arguments[0]);
        if (function == "popcount") {
            return {transformed(compile(arguments[0]).values,
                                [](const Fragment& value) { return arithmetic(Op::PopCount, value); })};
        }
        return reduction(function, arguments[0]);
    }

    Compiled reduction(const std::string& function, const Syntax& argument) const
    {
        const Compiler inner(m_plan, m_raw, true);
        const std::optional<std::vector<NodeId>> nodes = fieldOf(argument);
        if (function == "has") {
            const Alternatives values = nodes ? presenceOf(m_plan, *nodes) : inner.compile(argument).values;
            return {settled(transformed(values, isPresent))};
        }
        if (function == "count") {
            const auto counted = [](const Fragment& value) { return value.isTruth ? value : isPresent(value); };
            return {{totalOf(m_plan,
                             nodes ? countsOf(m_plan, *nodes) : transformed(inner.compile(argument).values, counted))}};
        }
        const Compiled items = inner.compile(argument);
        if (function == "sum")
            return {{sumOf(m_plan, items.values)}, items.nodes, items.isRaw, false, true};
        const Reduction extreme = function == "min" ? Reduction::Min : Reduction::Max;
        return {{extremeOf(m_plan, extreme, items.values)}, items.nodes, items.isRaw, false, items.isSum};
    }

    Alternatives pick(const std::vector<Syntax>& arguments) const
    {
        if (arguments.empty() || arguments.size() % 2 != 0)
            throw Error(
                Message(UNSPOOL_TEXT("Filter", "pick() takes a value, pairs of key and result, and a default.")));
        // The value is compiled once for each key, so nesting there multiplies the work at each step.
        if (nestedPicks(arguments[0]) > 1)
            throwTooComplicated();
        Alternatives result = compile(arguments.back()).values;
        for (std::size_t key = arguments.size() - 1; key > 1;) {
            key -= 2;
            const Alternatives test = mergedByLevels(settled(comparison(arguments[0], Same, arguments[key])));
            result = choice(test, compile(arguments[key + 1]).values, result);
        }
        return result;
    }

    const Plan& m_plan;
    bool m_raw;
    bool m_itemByItem;
};

} // namespace

Compiled compileValues(const Plan& plan, const Syntax& syntax, bool raw)
{
    return Compiler(plan, raw, false).compile(syntax);
}

Fragment compileTruth(const Plan& plan, const Syntax& syntax)
{
    return Compiler(plan, false, false).truths(syntax).front();
}

} // namespace unspool::query
