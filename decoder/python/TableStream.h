#pragma once

#include "decoder/library/Session.h"

#include <nanobind/nanobind.h>

namespace unspool::python {

/// A capsule with a table's ArrowSchema.
nanobind::capsule schemaCapsule(const Table& table);

/// A capsule with an ArrowArrayStream, which decodes from its first batch on, a little ahead of its consumer. With
/// `whole` all is decoded here and now, so that failures are Python's exceptions and not the consumer's.
nanobind::capsule streamCapsule(std::shared_ptr<Session> session, std::shared_ptr<const TableJob> job, bool whole,
                                nanobind::object progress);

} // namespace unspool::python
