#pragma once

#include <string>

namespace unspool {

/// Where the module `name` belongs: in lib/unspool, beside the folder that holds the running program.
std::string modulePath(const std::string& name);

/// The folder of the example schemas: share/unspool/schemas, beside the same.
std::string examplesFolder();

/// Loads a shared library, which then stays until the program ends, and gives the address of one of its functions.
/// Throws Error with the system's own words.
void* loadFunction(const std::string& library, const char* function);

/// The same for one of Unspool's own modules, which must be of this version. Throws Error.
void* moduleFunction(const std::string& path, const char* function);

} // namespace unspool
