#include "decoder/platform/IpAddress.h"

#include <arpa/inet.h>

namespace unspool {

std::optional<IpAddress> IpAddress::parse(const std::string& text)
{
    IpAddress address;
    address.isVersion6 = text.find(':') != std::string::npos;
    if (inet_pton(address.isVersion6 ? AF_INET6 : AF_INET, text.c_str(), address.bytes.data()) != 1)
        return std::nullopt;
    return address;
}

std::string IpAddress::text() const
{
    char text[INET6_ADDRSTRLEN] = {};
    inet_ntop(isVersion6 ? AF_INET6 : AF_INET, bytes.data(), text, sizeof text);
    return text;
}

} // namespace unspool
