#include "decoder/schema/xtce/RootChoice.h"

#include "decoder/schema/xtce/Dispatch.h"

#include <algorithm>

namespace unspool::xtce {
namespace {

constexpr i64 kShortestCcsdsBits = 7 * 8;

Expression packetHolds(i64 bits)
{
    return withConstant(Op::GreaterEqual, {Op::Remaining}, (bits + 7) / 8);
}

} // namespace

void RootChoice::beginRoot(bool mayTakeRest)
{
    m_mayTakeRest.push_back(mayTakeRest);
}

void RootChoice::enter(const Element& container, const Criteria& criteria)
{
    std::vector<Test>& tests = m_path.emplace_back();
    for (const Term& term : criteria.terms) {
        if (m_acceptedDepth != 0 || (term.formula.expression.isConstant() && term.formula.expression.value != 0))
            continue;
        Test& test = tests.emplace_back(Test{term, &container});
        nameByPeeks(test.term.formula.expression, test);
        if (test.term.test && !test.peeks.empty())
            test.term.test->key = *test.peeks.begin();
    }
}

void RootChoice::leave()
{
    if (m_acceptedDepth == m_path.size())
        m_acceptedDepth = 0;
    m_path.pop_back();
}

void RootChoice::accept(i64 leastBits)
{
    if (m_acceptedDepth != 0)
        return;
    Route route{m_mayTakeRest.size() - 1, {}, leastBits};
    for (const std::vector<Test>& tests : m_path) {
        for (const Test& test : tests) {
            m_lowering.spend(*test.container, nodeCount(test.term.formula.expression));
            route.tests.push_back(test);
        }
    }
    m_acceptedDepth = route.tests.empty() ? 0 : m_path.size();
    if (!route.tests.empty() || m_mayTakeRest.back())
        m_routes.push_back(std::move(route));
}

void RootChoice::nameByPeeks(Expression& expression, Test& test)
{
    for (Expression& operand : expression.operands)
        nameByPeeks(operand, test);
    if (expression.op != Op::Parameter || !test.reach)
        return;
    const std::optional<std::string> key = peekAt(expression.text);
    if (!key) {
        test.reach.reset();
        return;
    }
    const Peek& peek = m_peeks.at(*key);
    test.reach = std::max(*test.reach, peek.position + peek.value.bits.value_or(0));
    test.peeks.insert(*key);
    expression.text = *key;
}

std::optional<std::string> RootChoice::peekAt(const std::string& parameter)
{
    const Scope::Read read = m_lowering.scope.find(parameter);
    const Parameter named = m_lowering.namedParameters.at(parameter);
    const DataType& type = *named.type;
    if (read.presence != Scope::Presence::Always || !read.position || *read.position < 0 || type.leadingSize)
        return std::nullopt;
    LoweredMember value;
    try {
        value = singleValue(m_lowering, named);
    } catch (const Refusal&) {
        return std::nullopt; // Its size named a member of its aggregate.
    }
    if (!value.bits)
        return std::nullopt;

    Member& member = value.member;
    // No parameter's key starts without a slash.
    std::string key = "ahead";
    for (const i64 part : {*read.position, *value.bits, i64{valueOf(type.family)}, i64{sameBits<u32>(member.format)}})
        key += ' ' + std::to_string(part);
    key += ' ' + member.terminator + static_cast<char>(member.charset);
    member.parameter = key;
    member.meaning = nullptr;
    member.hidden = true;
    m_peeks.try_emplace(key, Peek{std::move(value), *read.position});
    return key;
}

i64 RootChoice::bitsOfEveryPacket() const
{
    if (m_options.framing != XtceOptions::Framing::Layout)
        return m_options.framing == XtceOptions::Framing::Ccsds ? kShortestCcsdsBits : i64{m_options.fixedLength} * 8;
    i64 bits = INT64_MAX;
    for (const Route& route : m_routes)
        bits = std::min(bits, (route.leastBits + 7) / 8 * 8);
    return bits;
}

std::vector<Term> RootChoice::termsOf(const Route& route, i64 certainBits, std::set<std::string>& peeks)
{
    std::vector<Term> terms;
    for (const Test& test : route.tests) {
        // Where the layout alone ends a packet, reading ahead past its end would lengthen it.
        if (!test.reach || (*test.reach > certainBits && m_options.framing == XtceOptions::Framing::Layout)) {
            m_lowering.warn(test.container->location,
                            Message(UNSPOOL_TEXT("Xtce", "'%1' does not help to choose among the root containers: it "
                                                         "has no fixed place that every packet reaches."),
                                    test.term.formula.source));
            continue;
        }
        Term term = test.term;
        // A peek past the packet's end is 0.
        if (*test.reach > certainBits && (!term.test || contains(term.test->values, 0)))
            term = {
                {Expression::binary(Op::And, packetHolds(*test.reach), term.formula.expression), term.formula.source}};
        addTerm(terms, Op::And, std::move(term));
        peeks.insert(test.peeks.begin(), test.peeks.end());
    }
    return terms;
}

Member RootChoice::memberFor(const Peek& peek, i64 certainBits)
{
    const Member& value = peek.value.member;
    const i64 end = peek.position + peek.value.bits.value_or(0);
    Member group = unlistedGroupOf(m_lowering, value,
                                   {padOf(peek.position, value.location), value,
                                    seekOf(Member::Origin::Here, constantFormula(-end), value.location)});
    group.hidden = true;
    if (end > certainBits)
        group.condition = Formula{packetHolds(end)};
    return group;
}

Structure RootChoice::choose(std::vector<Structure> roots)
{
    const i64 certainBits = bitsOfEveryPacket();
    std::set<std::string> peeks;
    std::vector<std::vector<Term>> alternatives;
    std::vector<std::size_t> rootOfAlternative;
    std::optional<std::size_t> takesRest;
    for (const Route& route : m_routes) {
        std::vector<Term> terms = termsOf(route, certainBits, peeks);
        if (terms.empty()) {
            takesRest = takesRest.value_or(route.root);
        } else {
            alternatives.push_back(std::move(terms));
            rootOfAlternative.push_back(route.root);
        }
    }

    Structure packet{roots.front().name, roots.front().description, roots.front().location, {}};
    for (const std::string& key : peeks)
        packet.members.push_back(memberFor(m_peeks.at(key), certainBits));
    Member& choice = packet.members.emplace_back();
    choice.role = Member::Role::Switch;
    choice.name = packet.name;
    choice.location = packet.location;
    choice.inlined = true;
    for (std::size_t i = 0; i < roots.size(); ++i) {
        const Location location = roots[i].location;
        const bool isDefault = i == takesRest.value_or(0);
        if (!isDefault && !std::binary_search(rootOfAlternative.begin(), rootOfAlternative.end(), i)) {
            m_lowering.warn(
                location,
                Message(UNSPOOL_TEXT("Xtce", "'%1' is never read: no criteria tell it from the other root containers."),
                        roots[i].name));
        }
        choice.cases.push_back({{}, isDefault, m_lowering.structureOf(std::move(roots[i])).type, location});
    }
    setCases(choice, std::move(alternatives), rootOfAlternative);
    return packet;
}

} // namespace unspool::xtce
