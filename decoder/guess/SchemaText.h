#pragma once

#include "decoder/guess/Anatomy.h"
#include "decoder/guess/Guess.h"

namespace unspool::guess {

/// Sets `guess.text` to a native schema that is read through `guess.chain`, and adds the main findings to its evidence.
void writeSchema(const Framing& framing, const Anatomy& anatomy, const Message::Translator& translate,
                 SchemaGuess& guess);

} // namespace unspool::guess
