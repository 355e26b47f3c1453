#pragma once

#include "widgets/model/PacketOutline.h"

#include <vector>

namespace unspool {

class Stream;

/// One way to read some bits, and the element of a schema that reads them so.
struct Readout {
    enum class Order : u8 { Either, Big, Little };

    QString title; ///< The same for both byte orders.
    Order order = Order::Either;
    QString attributes; ///< All that the element needs but for its name and its place.
    BitRange bits;
    bool isText = false;
    QString value;
};

/// The integers, floats, times and texts that some bits may be. One byte, or more than eight, stand for every number
/// that starts with them. The decoder reads them all, so an element that is made of one shows the same value.
std::vector<Readout> readingsOf(const Stream& stream, const BitRange& bits);

} // namespace unspool
