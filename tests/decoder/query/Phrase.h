#pragma once

// docs/filters.md as a program. A phrase is a tree that knows its text, and its value in one packet.

#include "tests/decoder/query/Recording.h"

#include <compare>

namespace unspool::oracle {

/// A packet, and the item that each list in a comparison stands at.
struct Binding {
    const PacketInfo& packet;
    std::vector<std::pair<const Field*, const Reading*>> chosen;
};

using Result = std::optional<Quantity>; ///< Empty where it is absent.

struct Phrase {
    /// From the loosest to the tightest.
    enum class Level : u8 { Choice, Or, And, Not, Comparison, BitOr, BitXor, BitAnd, Shift, Sum, Product, Unary, Atom };

    std::string text;
    Level level = Level::Atom;
    Arithmetic arithmetic = Arithmetic::Narrow;
    std::vector<const Field*> lists; ///< The fields whose items it goes through.
    std::function<Result(const Binding&)> evaluate;
    bool isDecimalLiteral = false;
};

/// Exact, also for an integer against a real.
std::partial_ordering order(const Quantity& left, const Quantity& right);
bool isNan(const Quantity& value);

/// Calls `visit` for each way to pick an item of each list, in reading order.
void forEachItem(const std::vector<const Field*>& lists, const PacketInfo& packet,
                 const std::function<void(const Binding&)>& visit);
std::vector<Quantity> valuesOf(const Phrase& phrase, const PacketInfo& packet);
bool holds(const Phrase& phrase, const PacketInfo& packet);

// Numbers.
Phrase literal(const Quantity& value, int base = 10);
Phrase numberField(const Field& field, const std::string& spelling, bool raw);
/// packet, offset, length or marked.
Phrase property(const std::string& name);
/// - or ~.
Phrase unary(char symbol, const Phrase& operand);
/// An operator of SCHEMA.md from | to %, or min or max.
Phrase binary(const std::string& symbol, const Phrase& left, const Phrase& right);
Phrase popcount(const Phrase& operand);
Phrase choice(const Phrase& condition, const Phrase& yes, const Phrase& no);
Phrase countOf(const Field& field, const std::string& spelling);
/// sum, min or max over a packet. `of` is the field that decides whether a sum is absent.
Phrase reduction(const std::string& name, const Phrase& operand, const Field& of);

// Tests of one item.
Phrase comparison(const std::string& symbol, const Phrase& left, const Phrase& right);
Phrase membership(const Phrase& operand, const std::vector<std::pair<Phrase, Phrase>>& ranges);
/// With ==, != or in. The field is a string, bytes or an enum.
Phrase textTest(const Field& field, const std::string& spelling, const std::string& symbol,
                const std::vector<std::string>& texts);
Phrase kindTest(const Layout& layout, const std::string& symbol, const std::vector<std::string>& kinds);

// Of a whole packet.
Phrase anyItem(const Phrase& test);
Phrase countWhere(const Phrase& test);
Phrase has(const Field& field, const std::string& spelling);
/// not or !.
Phrase negation(const std::string& symbol, const Phrase& operand);
/// and, &&, or, ||.
Phrase junction(const std::string& symbol, const Phrase& left, const Phrase& right);

} // namespace unspool::oracle
