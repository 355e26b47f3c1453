#pragma once

#include <functional>
#include <stop_token>

namespace unspool {

/// Work for another thread. It must not throw, and returns what the GUI thread is then to do with its result.
using BackgroundJob = std::function<std::function<void()>(const std::stop_token&)>;

/// What the application lends a model to run its jobs, one at a time. A new job stops the last, which is not heard of
/// again.
using Runner = std::function<void(BackgroundJob)>;

} // namespace unspool
