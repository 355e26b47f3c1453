#pragma once

// How comparisons with a text, pick() by one and switches on one become TextIs tests.

#include "decoder/schema/Schema.h"

#include <optional>
#include <string>
#include <vector>

namespace unspool {

/// The ways in which a string can hold a UTF-8 text before its terminator, the plainest first. None if it never does.
std::vector<std::string> spellingsIn(const Member& string, std::string_view text);

/// Whether the same bytes are the same text in both strings.
bool storeTextAlike(const Member& a, const Member& b);

/// The name in `name == 'text'`, `name != 'text'` or `pick(name, 'text', ...)`; else null. It may yet be a number's,
/// where each text is one character.
Expression* nameBesideTexts(Expression& expression);

/// Rewrites such an expression, once its name has become the variable of `string`. Throws an Error for a text that
/// the string never holds.
void lowerTextComparison(Expression& expression, const Member& string);

/// For a switch whose cases have texts: a pick() that gives the value which stands for the text of `on`.
std::optional<Expression> pickOfCaseTexts(const Member& choice);

/// Whether the cases of a switch have texts and nothing else.
bool hasOnlyTextCases(const Member& choice);

} // namespace unspool
