#include "decoder/platform/Process.h"

#include <unistd.h>

namespace unspool {

Process::Process() : m_id(getpid()) {}

} // namespace unspool
