#pragma once

#include "app/cli/Arguments.h"
#include "decoder/source/Recognition.h"

#include <QJsonArray>

namespace unspool::cli {

Option viaOption();
/// Nothing without --via.
std::optional<Chain> givenChain(const Arguments& arguments);

/// Opens and unwraps the streams from an operand on, with progress on a terminal. Without `via` it recognises the
/// carriers, and tells what it chose.
std::shared_ptr<const Stream> openStreams(const Arguments& arguments, int operand, const std::optional<Chain>& via,
                                          const std::shared_ptr<const Plan>& plan);

/// The files that a stream was made from.
std::vector<std::string> pathsOf(const Stream& stream);

/// Each carrier with its counts, and its first `listed` losses.
QJsonArray carriersJson(const Stream& stream, u64 listed);
QString carriersText(const Stream& stream, u64 listed);

/// Counts the carriers' losses in one line on standard error. Returns whether there are any.
bool tellLosses(const Stream& stream);

} // namespace unspool::cli
