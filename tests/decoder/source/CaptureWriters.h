#pragma once

// Writes captures as the pcap and pcapng drafts, and RFCs 768, 791, 8200 and 9293 lay them out.

#include "decoder/base/Units.h"

#include <string>
#include <vector>

namespace unspool::writers {

std::string big(u64 value, u32 bytes);
std::string little(u64 value, u32 bytes);

/// From 10.0.0.1 to 10.0.0.2, or from 2001:db8::1 to 2001:db8::2. A port for each tells flows apart.
struct Flow {
    bool isVersion6 = false;
    u16 sourcePort = 5;
    u16 destinationPort = 6;

    std::string channel(const std::string& protocol) const;
    std::string ip(u8 protocol, const std::string& payload) const;
    /// The same in fragments of `size` bytes, a multiple of 8.
    std::vector<std::string> fragments(u8 protocol, const std::string& payload, u64 size, u16 id) const;
    std::string udp(const std::string& data) const;
    std::string tcp(u32 sequence, const std::string& data, u8 flags = 0) const;
};

struct CaptureFormat {
    bool isPcapng = false;
    bool isBigEndian = false;
    bool hasNanoseconds = false;
    u16 link = 1;
    u32 vlans = 0; ///< On Ethernet.

    std::string header() const;
    /// `packet` follows the link's header. `cut` bytes at its end are not captured.
    std::string record(i64 time, const std::string& packet, u64 cut = 0) const;
};

} // namespace unspool::writers
