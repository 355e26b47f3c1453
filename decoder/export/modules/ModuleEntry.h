#pragma once

// What an export module defines. It shares C++ types with the program, so the two must be of one version.

#include "decoder/export/TableWriter.h"

extern "C" {
[[gnu::visibility("default")]] const char* unspoolModuleVersion();
/// The caller owns the writer.
[[gnu::visibility("default")]] unspool::TableWriter* unspoolMakeWriter(const unspool::TableTarget& target);
}
