#pragma once

// The options that several languages take. A reader lists those that it uses, beside its own.

#include "decoder/schema/ReaderOptions.h"

namespace unspool {

class Reporter;

extern const ReaderOption kWithOption;
extern const ReaderOption kRootOption;
extern const ReaderOption kSelectOption;
extern const ReaderOption kCaseOption;
// `--framing` is `ccsds`, `layout` or a number of bytes. These two differ in their default. `unit` is no value of it:
// see ReaderOptions::unitFraming.
extern const ReaderOption kCcsdsFramingOption;
extern const ReaderOption kLayoutFramingOption;

/// One `--case VALUE=NAME`, without the spaces around its parts.
struct GivenCase {
    std::string value;
    std::string name;
};

/// Reports those that lack a part, and leaves them out.
std::vector<GivenCase> givenCases(const ReaderOptions& options, Reporter& reporter);

} // namespace unspool
