#include "decoder/schema/xtce/Conditions.h"

#include "decoder/schema/xtce/Comparison.h"

#include <algorithm>

namespace unspool::xtce {
namespace {

Term termOf(Lowering& lowering, const Element& element, const Subject& subject);

Formula joinedFormula(Op op, const std::vector<Term>& terms)
{
    std::vector<Expression> expressions;
    std::string source;
    for (const Term& term : terms) {
        expressions.push_back(term.formula.expression);
        source.append(source.empty() ? "" : op == Op::And ? " and " : " or ").append(term.formula.source);
    }
    Formula formula{joined(op, std::move(expressions), op == Op::And ? 1 : 0), std::move(source)};
    foldConstants(formula.expression);
    return formula;
}

Term groupOf(Lowering& lowering, const Element& element, Op op, const Subject& subject)
{
    std::vector<Term> terms;
    for (const Element& child : element.children)
        addTerm(terms, op, termOf(lowering, child, subject));
    Term group{joinedFormula(op, terms), terms.size() == 1 ? terms[0].test : std::nullopt};
    group.formula.source = '(' + group.formula.source + ')';
    return group;
}

bool isConjunction(const Element& element)
{
    return element.tag == "ComparisonList" || element.tag == "BooleanExpression" || element.tag == "ANDedConditions";
}

Term termOf(Lowering& lowering, const Element& element, const Subject& subject)
{
    if (element.tag == "Comparison" || element.tag == "Condition")
        return comparisonOf(lowering, element, subject);
    if (!isConjunction(element) && element.tag != "ORedConditions")
        refuseTag(element);
    return groupOf(lowering, element, isConjunction(element) ? Op::And : Op::Or, subject);
}

void addConjuncts(Lowering& lowering, const Element& parent, const Subject& subject, Criteria& criteria)
{
    for (const Element& child : parent.children) {
        try {
            if (isConjunction(child))
                addConjuncts(lowering, child, subject, criteria);
            else
                addTerm(criteria.terms, Op::And, termOf(lowering, child, subject));
        } catch (const Refusal& refusal) {
            criteria.refusals.push_back(refusal);
        }
    }
}

} // namespace

void addTerm(std::vector<Term>& terms, Op op, Term term)
{
    for (Term& earlier : terms) {
        if (!term.test || !earlier.test || earlier.test->key != term.test->key)
            continue;
        Ranges& values = earlier.test->values;
        values = op == Op::And ? intersected(values, term.test->values) : united(values, term.test->values);
        earlier.formula.expression = isIn(parameterValue(term.test->key), values);
        earlier.formula.source.append(op == Op::And ? " and " : " or ").append(term.formula.source);
        return;
    }
    terms.push_back(std::move(term));
}

Criteria criteriaOf(Lowering& lowering, const Element& match, const Subject& subject)
{
    Criteria criteria;
    addConjuncts(lowering, match, subject, criteria);
    return criteria;
}

Formula allOf(const std::vector<Term>& terms)
{
    return joinedFormula(Op::And, terms);
}

Formula conditionOf(Lowering& lowering, const Element& match, const Subject& subject)
{
    const Criteria criteria = criteriaOf(lowering, match, subject);
    if (!criteria.refusals.empty())
        throw Refusal(criteria.refusals.front());
    return allOf(criteria.terms);
}

} // namespace unspool::xtce
