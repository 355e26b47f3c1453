#pragma once

// <ErrorDetectCorrect>. A container names the parameter that holds a check's value; on a type's encoding, that is each
// parameter of the type, and the container is the packet. What cannot be verified gets a warning and marks nothing.

#include "decoder/schema/xtce/Values.h"

#include <span>

namespace unspool::xtce {

/// While it lives, a container is among Lowering::containers, and its checks wait for their parameters.
class CheckedContainer {
public:
    CheckedContainer(Lowering& lowering, OpenContainer container, std::span<const Element* const> lineage);
    CheckedContainer(const CheckedContainer&) = delete;
    CheckedContainer& operator=(const CheckedContainer&) = delete;
    ~CheckedContainer() { m_lowering.containers.pop_back(); }

    /// To be called after its last entry.
    void reportUnplacedChecks() const;

private:
    Lowering& m_lowering;
};

/// Makes a single value at `position` verify the checks whose result it holds.
void addChecks(Lowering& lowering, const Parameter& parameter, FixedBits position, LoweredMember& lowered);

} // namespace unspool::xtce
