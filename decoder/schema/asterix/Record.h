#pragma once

#include "decoder/schema/asterix/Items.h"

namespace unspool::asterix {

/// The members of a category's record, by its user application profiles. Throws Refusal.
Members recordOf(const Json& category, const Place& record, Items& items);

} // namespace unspool::asterix
