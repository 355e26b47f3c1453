#pragma once

#include "decoder/base/Time.h"

#include <optional>
#include <string>

namespace unspool {

inline i64 unixMicroseconds(const std::string& time)
{
    return unixMicroseconds(*parseTime(time));
}

} // namespace unspool
