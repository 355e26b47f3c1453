#pragma once

// Answers as Python's plain values. unspool/_answers.py gives them their classes.

#include "decoder/library/Session.h"

#include <nanobind/nanobind.h>

namespace unspool::python {

/// Bytes that are no UTF-8, as in a file's name, are escaped.
nanobind::str textFor(std::string_view text);

/// The name, type, unit and description of each.
nanobind::list columnsFor(const Table& table);

nanobind::dict statisticsFor(const Statistics& statistics);

/// A gap or a marked packet.
struct Trouble {
    u64 offset = 0;
    u64 length = 0;
    std::optional<u64> packet;
    std::string message;
};

/// The first ones. It needs no GIL.
std::vector<Trouble> troublesIn(const std::shared_ptr<const StreamIndex>& index, u64 most, const std::stop_token& stop);

/// Lists the first `most` losses of each carrier.
nanobind::dict reportFor(const StreamIndex& index, const std::vector<Trouble>& troubles, u64 most);

/// An object with `__dlpack__`.
nanobind::object dlpackFor(const ValueArray& array);

} // namespace unspool::python
