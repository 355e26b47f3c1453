#include "app/document/SharedDecoder.h"

namespace unspool {

SharedDecoder::Turn::Turn(SharedDecoder& shared, const std::stop_token& stop) : m_shared(shared)
{
    std::unique_lock lock(shared.m_mutex);
    shared.m_queue.push_back(this);
    shared.m_wake.wait(lock, stop, [&] { return shared.m_queue.front() == this; });
    if (!stop.stop_requested())
        return;
    std::erase(shared.m_queue, this);
    shared.m_wake.notify_all();
    throw QueryStopped{};
}

SharedDecoder::Turn::~Turn()
{
    m_shared.m_onTurnEnded(decoder().gpuWarning());
    const std::lock_guard lock(m_shared.m_mutex);
    std::erase(m_shared.m_queue, this);
    m_shared.m_wake.notify_all();
}

} // namespace unspool
