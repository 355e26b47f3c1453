#pragma once

#include "decoder/base/Message.h"

namespace unspool {

/// Names a file that is in a language that no reader takes, and says what to do instead. Empty for any other file.
Message aboutUnreadLanguage(std::string_view head);

} // namespace unspool
