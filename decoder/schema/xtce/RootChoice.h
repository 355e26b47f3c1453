#pragma once

// Chooses among several root containers. Their criteria test parameters that the roots themselves read, so those are
// read ahead, hidden, from their fixed places. Roots that test the same bits share one such value, and so one look-up.

#include "decoder/schema/xtce/Conditions.h"
#include "decoder/schema/xtce/Values.h"
#include "decoder/schema/xtce/XtceOptions.h"

#include <map>
#include <set>
#include <string>
#include <vector>

namespace unspool::xtce {

class RootChoice {
public:
    RootChoice(Lowering& lowering, const XtceOptions& options) : m_lowering(lowering), m_options(options) {}

    /// Starts the next root. With `mayTakeRest`, a kind of it that has no criteria takes the packets that fit no other.
    void beginRoot(bool mayTakeRest);
    /// Goes down into a container with these criteria, which were lowered in the present scope.
    void enter(const Element& container, const Criteria& criteria);
    void leave();
    /// A packet of at least so many bits is of a concrete kind if it gets here.
    void accept(i64 leastBits);

    /// The roots, in the order in which they began, behind a switch.
    Structure choose(std::vector<Structure> roots);

private:
    struct Peek {
        LoweredMember value;
        i64 position;
    };

    /// A term in terms of peeks.
    struct Test {
        Term term;
        const Element* container;
        std::set<std::string> peeks = {};
        FixedBits reach = 0; ///< The end of its last peek; nothing where it names what cannot be read ahead.
    };

    /// What leads to a concrete kind.
    struct Route {
        std::size_t root;
        std::vector<Test> tests;
        i64 leastBits;
    };

    void nameByPeeks(Expression& expression, Test& test);
    std::optional<std::string> peekAt(const std::string& parameter);
    i64 bitsOfEveryPacket() const;
    std::vector<Term> termsOf(const Route& route, i64 certainBits, std::set<std::string>& peeks);
    Member memberFor(const Peek& peek, i64 certainBits);

    Lowering& m_lowering;
    const XtceOptions& m_options;
    std::map<std::string, Peek> m_peeks; ///< By Member::parameter.
    std::vector<bool> m_mayTakeRest;
    std::vector<Route> m_routes;
    std::vector<std::vector<Test>> m_path; ///< For each container entered.
    std::size_t m_acceptedDepth = 0;       ///< Of the route that covers all below it, or 0.
};

} // namespace unspool::xtce
