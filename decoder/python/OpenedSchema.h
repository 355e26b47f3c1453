#pragma once

#include "decoder/library/CompiledSchema.h"
#include "decoder/source/Chain.h"

namespace unspool::python {

/// The values of the readers' options, by their names on the command line.
using GivenOptions = std::map<std::string, std::vector<std::string>>;

/// A schema, read for the carriers that its recordings will have.
struct OpenedSchema {
    CompiledSchema compiled;
    std::optional<Chain> via;
};

/// With `bytes`, the path only names them. Throws std::invalid_argument for options that are wrong, else SchemaError.
OpenedSchema openSchema(const std::string& path, const std::optional<std::string>& bytes, const GivenOptions& given,
                        const std::string& via);

} // namespace unspool::python
