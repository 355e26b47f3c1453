#pragma once

#include "decoder/base/Units.h"

#include <array>
#include <optional>
#include <string>

namespace unspool {

struct IpAddress {
    std::array<u8, 16> bytes = {}; ///< In the network's order. IPv4 uses the first 4.
    bool isVersion6 = false;

    bool operator==(const IpAddress&) const = default;

    /// Takes numbers only: no name is looked up.
    static std::optional<IpAddress> parse(const std::string& text);
    std::string text() const;
};

} // namespace unspool
