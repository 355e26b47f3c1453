// Gives a filter's syntax its meaning. A comparison is first made for each item; it then becomes one truth for each
// packet, except inside count(), sum(), min() and max(), which go item by item throughout.

#include "decoder/query/language/Compiler.h"

#include "decoder/base/Suggestion.h"
#include "decoder/plan/Plan.h"
#include "decoder/query/FieldNames.h"
#include "decoder/query/Term.h"
#include "decoder/query/language/Comparisons.h"
#include "decoder/query/language/EachRow.h"
#include "decoder/query/language/Earlier.h"
#include "decoder/query/language/Fields.h"
#include "decoder/query/language/Items.h"
#include "decoder/query/language/Limits.h"
#include "decoder/query/language/Maths.h"
#include "decoder/query/language/NameLookup.h"
#include "decoder/query/language/PacketWords.h"
#include "decoder/query/language/Preamble.h"
#include "decoder/query/language/Reductions.h"
#include "decoder/query/language/TextTests.h"

#include <algorithm>
#include <span>
#include <utility>

namespace unspool::query {
namespace {

using Form = Syntax::Form;

constexpr u64 kMostFilterBytes = kMiB;
/// Beside these, filters have mathFunctions(), and those of the operator table that do not ask for a place in the
/// packet.
constexpr std::string_view kOwnFunctions[] = {"has", "raw", "count", "sum", "alert", "date", "prev", "delta"};

u8 relationOf(Op comparison)
{
    switch (comparison) {
        // clang-format off
    case Op::Equal: return Same;
    case Op::NotEqual: return kDiffers;
    case Op::Less: return Below;
    case Op::LessEqual: return Below | Same;
    case Op::Greater: return Above;
    default: return Above | Same;
        // clang-format on
    }
}

/// Op::Constant for one of kOwnFunctions.
Op functionOf(const Syntax& call)
{
    Suggestion suggestion(call.words[0]);
    for (const std::string_view name : kOwnFunctions) {
        if (name == call.words[0])
            return Op::Constant;
        suggestion.consider(name);
    }
    for (const std::string_view name : mathFunctions())
        suggestion.consider(name);
    for (const Operator& each : operators::kAll) {
        if (each.notation != Operator::Notation::Function || hasTrait(each.op, Operator::Leaf))
            continue;
        if (each.spelling == call.words[0])
            return each.op;
        suggestion.consider(each.spelling);
    }
    throw Error(suggestion.after(Message(UNSPOOL_TEXT("Expression", "There is no function '%1'."), call.words[0])));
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
    Compiler(const QuerySource& source, NameLookup& names, bool raw, bool itemByItem)
        : m_source(source), m_plan(*source.plan), m_names(names), m_raw(raw), m_itemByItem(itemByItem)
    {
    }

    Compiled compile(const Syntax& syntax) const
    {
        return at(syntax, [&]() -> Compiled {
            if (syntax.form == Form::Number)
                return {{std::visit([](auto number) { return Fragment::constant(number); }, syntax.number)}};
            if (syntax.form == Form::Text)
                throw Error(Message(UNSPOOL_TEXT("Filter", "A text can only be compared with a field.")));
            if (isTimeArithmetic(syntax))
                return {realsOf(exact(false).compile(syntax))};
            if (isIndexed(syntax))
                return item(syntax);
            if (syntax.form == Form::Word || syntax.form == Form::Path)
                return name(syntax);
            if (syntax.form == Form::Call)
                return call(syntax);
            return {syntax.form == Form::In ? settled(membership(syntax)) : operation(syntax.op, syntax.operands)};
        });
    }

    /// One for each set of arrays that it spans; outside a reduction, just one.
    Alternatives truths(const Syntax& syntax) const
    {
        return at(syntax, [&] { return mergedByLevels(settled(truthsOf(compile(syntax).values))); });
    }

    ExactCompiler exact(bool isTimeTerm) const
    {
        return {
            m_source,
            {[this](const Syntax& each) { return compile(each); }, [this](const Syntax& each) { return truths(each); }},
            isTimeTerm};
    }

private:
    const Layout& layout() const { return *m_plan.layout; }

    Alternatives settled(const Alternatives& truths) const
    {
        return m_itemByItem ? truths : Alternatives{anyOf(m_plan, truths)};
    }

    std::optional<std::vector<NodeId>> fieldOf(const Syntax& syntax) const
    {
        return at(syntax, [&] { return m_names.field(syntax); });
    }

    Compiled name(const Syntax& syntax) const
    {
        const std::optional<std::vector<NodeId>> nodes = fieldOf(syntax);
        if (!nodes && syntax.form == Form::Word && isReservedWord(syntax.words[0]))
            return {{wordOf(m_source, syntax)}};
        if (!nodes) {
            const std::optional<i64> item = m_names.enumItem(syntax.words);
            return {{item ? Fragment::constant(i128{*item}) : preambleValueOf(m_source, syntax.words, m_raw)}};
        }
        const auto is = [&](Node::Shape shape) {
            return std::any_of(nodes->begin(), nodes->end(),
                               [&](NodeId id) { return layout().nodes[id].shape == shape; });
        };
        const std::string& last = syntax.words.back();
        if (is(Node::Shape::Number))
            return {numbersOfRows(m_source, *nodes, m_raw), *nodes, m_raw, true};
        if (is(Node::Shape::Structure)) {
            throw Error(Message(
                UNSPOOL_TEXT("Filter", "'%1' is a structure. Name one of its elements, or ask has(%1)."), last));
        }
        throw Error(Message(
            UNSPOOL_TEXT("Filter", "'%1' is not a number. It can be compared with a text in double quotes."), last));
    }

    /// The field that a path with indices names without them.
    std::vector<NodeId> arrayOf(const Syntax& path) const
    {
        Syntax plain{Form::Path, path.begin, path.end};
        for (const std::string& word : path.words)
            plain.words.emplace_back(withoutBrackets(word));
        if (std::optional<std::vector<NodeId>> nodes = fieldOf(plain))
            return *std::move(nodes);
        throw Error(whyNoArray(plain.words.back()));
    }

    Items itemsOf(const Syntax& path) const
    {
        std::vector<Fragment> indices;
        for (const Syntax& index : path.operands)
            indices.push_back(at(index, [&] { return indexOf(m_plan, whole().compile(index).values); }));
        return {m_plan, path, arrayOf(path), std::move(indices)};
    }

    Compiled item(const Syntax& path) const
    {
        const Items items = itemsOf(path);
        return {items.numbers(m_raw), items.nodes(), m_raw};
    }

    /// For what has one value in a row, also inside a reduction.
    Compiler whole() const { return {m_source, m_names, m_raw, false}; }

    Earlier earlierOf(const Syntax& call) const
    {
        return {m_source, call, [this](const Syntax& each) { return whole().compile(each); }};
    }

    Compiled earlier(const Syntax& call) const
    {
        const Earlier earlier = earlierOf(call);
        const Compiled now = whole().compile(call.operands[0]);
        const bool subtracts = call.words[0] == "delta";
        return {{earlier.of(now.values, subtracts)}, now.nodes, now.isRaw, false, now.isSum || subtracts};
    }

    /// Of an operator, or of a function of the operator table.
    Alternatives operation(Op op, const std::vector<Syntax>& operands) const
    {
        if (op == Op::Not)
            return transformed(truths(operands[0]), negation);
        if (op == Op::And || op == Op::Or)
            return logic(op == Op::And ? Verb::Both : Verb::Either, operands);
        if (hasTrait(op, Operator::Compares))
            return settled(comparison(operands[0], relationOf(op), operands[1]));
        if (op == Op::Pick)
            return pick(operands);
        if (op == Op::Select) {
            const Alternatives test = truths(operands[0]);
            const Alternatives yes = compile(operands[1]).values;
            return choiceBetween(m_plan, test, yes, compile(operands[2]).values);
        }
        Alternatives result = compile(operands[0]).values;
        if (operands.size() == 1)
            return transformed(result, [&](const Fragment& value) { return arithmetic(op, value); });
        for (const Syntax& operand : std::span(operands).subspan(1)) {
            result = combinations(layout(), std::move(result), compile(operand).values,
                                  [&](Fragment a, const Fragment& b) { return arithmetic(op, std::move(a), b); });
        }
        return result;
    }

    Alternatives logic(Verb bothOrEither, const std::vector<Syntax>& operands) const
    {
        Alternatives result = truths(operands[0]);
        for (const Syntax& operand : std::span(operands).subspan(1)) {
            result = combinations(layout(), mergedByLevels(std::move(result)), truths(operand),
                                  [&](Fragment a, const Fragment& b) { return joined(bothOrEither, std::move(a), b); });
        }
        return result;
    }

    Alternatives comparisons(const Alternatives& left, u8 relation, const Alternatives& right) const
    {
        return combinations(layout(), left, right,
                            [&](Fragment a, const Fragment& b) { return compared(std::move(a), relation, b); });
    }

    Alternatives comparison(const Syntax& left, u8 relation, const Syntax& right) const
    {
        if (left.form == Form::Text && right.form != Form::Text)
            return comparison(right, mirrored(relation), left);
        if (right.form == Form::Text && isOwnWord(left, "@time"))
            return {testTime(m_source, left, relation, right)};
        if (isTimeArithmetic(left) || isTimeArithmetic(right))
            return exact(false).comparison(left, relation, right);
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

    std::pair<Quantity, Quantity> rangeIn(const Syntax& item) const
    {
        const Quantity first = constantIn(item.form == Form::Span ? item.operands[0] : item);
        if (item.form != Form::Span)
            return {first, first};
        const Quantity last = constantIn(item.operands[1]);
        const u8 order = orderOfConstants(first, last);
        if (order == Below || order == Same)
            return {first, last};
        throw QueryError(order == Unordered
                             ? Message(UNSPOOL_TEXT("Filter", "This range is empty, as one of its ends is NaN."))
                             : Message(UNSPOOL_TEXT("Filter", "This range is empty, as %1 is above %2. Write the lower "
                                                              "end first."),
                                       toText(first), toText(last)),
                         item.begin, item.end);
    }

    /// A set of times is compared item by item, since its texts and numbers count in different ways.
    Fragment timeMembership(const Syntax& syntax) const
    {
        const Syntax& time = syntax.operands[0];
        const auto holds = [&](u8 relation, const Syntax& other) {
            return anyOf(m_plan, comparison(time, relation, other));
        };
        Fragment any = truthOf(Fragment::constant(i128{0}));
        for (const Syntax& item : std::span(syntax.operands).subspan(1)) {
            const Fragment test = item.form != Form::Span ? holds(Same, item)
                                                          : joined(Verb::Both, holds(Above | Same, item.operands[0]),
                                                                   holds(Below | Same, item.operands[1]));
            any = joined(Verb::Either, std::move(any), test);
        }
        return syntax.op == Op::Equal ? any : joined(Verb::Both, negation(std::move(any)), holds(Same, time));
    }

    Alternatives membership(const Syntax& syntax) const
    {
        if (isTimeArithmetic(syntax.operands[0]))
            return {timeMembership(syntax)};
        std::vector<const Syntax*> texts;
        NumberSet numbers;
        for (auto item = syntax.operands.begin() + 1; item != syntax.operands.end(); ++item) {
            refuseBareLabel(syntax.operands[0], *item);
            if (item->form == Form::Text)
                texts.push_back(&*item);
            else
                numbers.push_back(rangeIn(*item));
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
        if (isOwnWord(subject, "kind"))
            return {testKind(m_plan, relation, texts, numbers)};
        if (isOwnWord(subject, "@channel")) {
            requireEquality(relation);
            return {testChannel(m_source, subject, relation == kDiffers, texts, numbers)};
        }
        if (isIndexed(subject)) {
            const Items items = itemsOf(subject);
            return items.truths(testField(m_plan, items.nodes(), relation, texts, numbers));
        }
        if (isCallOf(subject, "prev")) {
            const Earlier earlier = earlierOf(subject);
            const Syntax& field = subject.operands[0];
            const Alternatives tests = whole().textTests(field, relation, texts, numbers);
            const Fragment has = whole().reduction("has", field).values.front();
            return {truthOf(earlier.of({selection(has, anyOf(m_plan, tests), neverPresent(m_plan))}, false))};
        }
        if (const std::optional<std::vector<NodeId>> nodes = fieldOf(subject))
            return testField(m_plan, *nodes, relation, texts, numbers);
        throw QueryError(Message(UNSPOOL_TEXT("Filter", "A text can only be compared with a field.")), subject.begin,
                         subject.end);
    }

    Compiled call(const Syntax& syntax) const
    {
        const std::string& function = syntax.words[0];
        if (isMathFunction(function)) {
            std::vector<Alternatives> arguments;
            for (const Syntax& operand : syntax.operands)
                arguments.push_back(compile(operand).values);
            return {mathOf(layout(), function, std::move(arguments))};
        }
        if (function == "prev" || function == "delta")
            return earlier(syntax);
        const Op op = functionOf(syntax);
        const bool hasOneValue = syntax.operands.size() == 1;
        if (op != Op::Constant && !(hasOneValue && (op == Op::Min || op == Op::Max))) {
            checkArguments(syntax, op);
            return {operation(op, syntax.operands)};
        }
        if (function == "date")
            return {date(syntax.operands)};
        if (!hasOneValue)
            throw Error(Message(UNSPOOL_TEXT("Expression", "%1() takes one value."), function));
        if (function == "raw")
            return Compiler(m_source, m_names, true, m_itemByItem).compile(syntax.operands[0]);
        if (function == "alert")
            return {alertsOf(m_plan, fieldOf(syntax.operands[0]).value_or(std::vector<NodeId>()))};
        return reduction(function, syntax.operands[0]);
    }

    Alternatives date(const std::vector<Syntax>& parts) const
    {
        if (parts.size() != 3)
            throw Error(Message(UNSPOOL_TEXT("Filter", "date() takes a year, a month and a day.")));
        const Alternatives year = compile(parts[0]).values;
        const Alternatives month = compile(parts[1]).values;
        return dateOf(layout(), year, month, compile(parts[2]).values);
    }

    Compiled reduction(const std::string& function, const Syntax& argument) const
    {
        const Compiler inner(m_source, m_names, m_raw, true);
        std::optional<std::vector<NodeId>> nodes = fieldOf(argument);
        // What is not available is no value to have or to count.
        const auto mayBeMissing = [&](NodeId id) { return m_plan.conversions->of(id).mayBeMissing(); };
        if (nodes && !m_raw && std::any_of(nodes->begin(), nodes->end(), mayBeMissing))
            nodes.reset();
        if (function == "has" && isOwnWord(argument, "@time"))
            return {{isPresent(ticksOfPacket(m_source, argument))}};
        if (function == "has" && isIndexed(argument))
            return {settled(itemsOf(argument).presence(m_raw))};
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
        const Syntax& subject = arguments[0];
        std::optional<Alternatives> values; // Only a number has them.
        const auto matches = [&](const Syntax& key) {
            if (subject.form == Form::Text || key.form == Form::Text)
                return comparison(subject, Same, key);
            refuseBareLabel(subject, key);
            if (!values)
                values = compile(subject).values;
            return comparisons(*values, Same, compile(key).values);
        };
        Alternatives result = compile(arguments.back()).values;
        for (std::size_t key = arguments.size() - 1; key > 1;) {
            key -= 2;
            const Alternatives test = mergedByLevels(settled(matches(arguments[key])));
            result = choiceBetween(m_plan, test, compile(arguments[key + 1]).values, std::move(result));
        }
        return result;
    }

    const QuerySource& m_source;
    const Plan& m_plan;
    NameLookup& m_names;
    bool m_raw;
    bool m_itemByItem;
};

} // namespace

Syntax parseFilter(std::string_view text)
{
    if (text.size() > kMostFilterBytes)
        throw QueryError(Message(UNSPOOL_TEXT("Filter", "The filter is longer than %1 bytes."), kMostFilterBytes), 0,
                         0);
    try {
        return parseSyntax(text, Dialect::Filter);
    } catch (const SyntaxError& error) {
        throw QueryError(error.message(), error.begin(), error.end());
    }
}

Exact compileSeconds(const QuerySource& source, const Syntax& syntax)
{
    NameLookup names(*source.plan->layout, syntax, source.each.get());
    return at(syntax, [&] { return Compiler(source, names, false, false).exact(true).compile(syntax); });
}

Compiled compileValues(const QuerySource& source, const Syntax& syntax, bool raw)
{
    NameLookup names(*source.plan->layout, syntax, source.each.get());
    return Compiler(source, names, raw, false).compile(syntax);
}

Fragment compileTruth(const QuerySource& source, const Syntax& syntax)
{
    NameLookup names(*source.plan->layout, syntax, source.each.get());
    return Compiler(source, names, false, false).truths(syntax).front();
}

} // namespace unspool::query
